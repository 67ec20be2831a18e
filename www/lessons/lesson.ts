import type { TemplateResult } from "lit";
import type { Pace } from "../element/player";
import type { Fault, FileKind, LessonId, Progress, Table } from "../generated/course.js";
import type { Format } from "../locales/format";
import type { Strings } from "../locales";
import type { Pen } from "../views/pen";
import type { Palette } from "../views/palette";

/** A scene to set up in one click. Undo brings back what was there. */
export interface Staging<Action = unknown> {
  actions: Action[];
  /** Apply the actions to the lesson as it is, not to a fresh one. */
  keeps?: boolean;
  then?: "play" | "end";
}

/** A panel that a prompt can point to. */
export type Sight = keyof Strings["shell"]["sights"];

export interface Prompt<View, Action> extends Staging<Action> {
  label: string;
  /** What to notice or do next. */
  hint?: string;
  /** Whether the hint has been obeyed, and is no longer true. */
  isHintStale?(view: View): boolean;
  /** The panels that it asks about and that may be out of sight. Each gets a button that scrolls to it. */
  sights?: Sight[];
}

/** What every view may use. */
export interface Ui {
  t: Strings;
  n: Format;
  palette: Palette;
  /** The frame's heat maps and long lists of numbers. */
  fields: Uint8Array;
  progress: Progress;
  /** State of the page alone, such as a camera angle or the tool in hand. Links do not keep it. */
  local<T>(key: string, initial: T): [T, (value: T) => void];
  /** Tells the user why something they typed was not used. */
  refuse(message: string): void;
  describe(fault: Fault): string;
  stage(lesson: LessonId, staging: Staging): void;
  /** Hands a table to the lesson, which can then name it in an action. */
  shelve(table: Table, values: Float64Array): Promise<boolean>;
  saveFile(kind: FileKind, name: string): void;
  openWork(file: File): void;
  /** Tells the host page, as an event of the element and a message from the frame. `detail` is plain data. */
  emit(name: "score", detail: object): void;
}

/** What there is to take away, besides the work itself and its pictures. */
export interface Exports {
  model?: boolean;
  table?: "steps" | "predictions";
}

/** Resolves once the lesson has answered. A gesture's later actions set `continues`, and are undone with its first. */
export type Act<Action> = (action: Action, gesture?: Gesture) => Promise<unknown>;

export interface Gesture {
  continues: boolean;
  /** Each action makes the one before it needless, as in a drag. A stroke of paint is not like that. */
  replaces: boolean;
}

export interface Scene<View, Action> extends Ui {
  view: View;
  /** An `Act` that resolves to the view that it leads to, unless it is refused. */
  act: (action: Action, gesture?: Gesture) => Promise<View | undefined>;
}

export interface Status {
  text: string;
  tone?: "good" | "bad";
}

/** A lesson's page side: it composes views, and computes nothing. */
export interface Lesson<View, Action> {
  prompts(t: Strings): Prompt<View, Action>[];
  /** The transport bar's defaults. */
  pace(view: View): Pace;
  /** What has just happened, in a sentence. */
  status(scene: Scene<View, Action>): Status;
  render(scene: Scene<View, Action>): TemplateResult;
  exports?(view: View): Exports;
  afterRender?(scene: Scene<View, Action>): void;
  /** Takes a file that was dropped on `target`. Without this, it is opened as saved work. */
  drop?(scene: Scene<View, Action>, file: File, target: Element): void;
  /** Its picture on the home page. */
  poster(pen: Pen): void;
}

export function hasEnded({ isComplete, position, length }: Progress): boolean {
  return isComplete && position === length;
}
