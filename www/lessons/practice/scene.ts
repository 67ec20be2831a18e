import type { PracticeAction, PracticeView } from "../../generated/course.js";
import type { Scene } from "../lesson";

export type Practice = Scene<PracticeView, PracticeAction>;
