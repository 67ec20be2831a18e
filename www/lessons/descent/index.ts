import { html } from "lit";
import type { DescentAction, DescentStage, DescentView } from "../../generated/course.js";
import { stageTabs } from "../../views/controls";
import { mix } from "../../views/palette";
import type { Point } from "../../views/pen";
import type { Lesson } from "../lesson";
import { raceCards, raceStatus } from "./race";
import { replayCards, replayStatus, wallCards, wallStatus } from "./wall";

const STAGES: DescentStage[] = ["race", "wall"];

export const descent: Lesson<DescentView, DescentAction> = {
  prompts: ({ descent: t }) => [
    {
      label: t.tryLocal,
      sights: ["standings"],
      hint: t.hintLocal,
      actions: [{ race: { lineup: "momenta" } }],
      then: "play",
    },
    { label: t.tryValley, sights: ["standings"], actions: [{ race: { terrain: "narrow" } }], then: "play" },
    {
      label: t.tryRate,
      sights: ["standings"],
      hint: t.hintRate,
      isHintStale: ({ scene }) => !("race" in scene) || scene.race.setup.rate <= 1,
      actions: [{ race: { terrain: "bowl" } }, { race: { lineup: "alone" } }],
      then: "play",
    },
    { label: t.tryWall, actions: [{ stage: "wall" }], then: "play" },
  ],

  pace({ scene }) {
    if ("race" in scene) return { unit: "pass", speed: 10 };
    return "wall" in scene
      ? { unit: "seed", speed: 100 }
      : { unit: "epoch", speed: scene.replay.task === "xor" ? 300 : 30 };
  },

  status(lesson) {
    const { scene } = lesson.view;
    return "race" in scene
      ? raceStatus(lesson, scene.race)
      : "wall" in scene
        ? wallStatus(lesson, scene.wall)
        : replayStatus(lesson, scene.replay);
  },

  render(lesson) {
    const [{ scene, stage }, t] = [lesson.view, lesson.t.descent];
    return html`${stageTabs(t, STAGES, stage, lesson.act)}
      ${"race" in scene ? raceCards(lesson, scene.race) : "wall" in scene ? wallCards(lesson, scene.wall) : replayCards(lesson, scene.replay)}`;
  },

  poster(pen) {
    const { context, palette } = pen;
    context.translate(0.58 * pen.width, 0.5 * pen.height);
    context.rotate(-0.25);
    for (let ring = 7; ring > 0; ring--) {
      context.beginPath();
      context.ellipse(0, 0, 30 * ring, 12 * ring, 0, 0, 2 * Math.PI);
      pen.finish(mix(palette.well, palette.yes, 0.5 * (1 - ring / 7.5) ** 1.5), {
        colour: palette.ink,
        alpha: 0.25,
      });
    }
    const path = Array.from({ length: 14 }, (_, step): Point => [-135 * 0.8 ** step, 38 * (-0.74) ** step]);
    pen.line(path, { colour: palette.no, width: 2.5 });
    pen.circle(path[0] ?? [0, 0], 5, palette.card, { colour: palette.ink, width: 2 });
  },
};
