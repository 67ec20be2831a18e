import { html, nothing, type TemplateResult } from "lit";
import type { PlanEdit, PlaygroundAction, PlaygroundView, StopRule } from "../../generated/course.js";
import type { Strings } from "../../locales";
import { lossCard } from "../../views/chart";
import { button, namedSelect, countField, positiveField } from "../../views/controls";
import { card, column, note, row } from "../../views/layout";
import { mix } from "../../views/palette";
import { rateField } from "../../views/rules";
import { optimizerSelect } from "../../views/training";
import type { Lesson } from "../lesson";
import { dataCard, type Playground } from "./data";
import { networkCard } from "./network";
import { outputCard, outputPeek } from "./output";

type StopKind = keyof Strings["playground"]["stops"];

function stopKind(stop: StopRule): StopKind {
  return typeof stop === "string" ? stop : (Object.keys(stop)[0] as StopKind);
}

function trainingCard(scene: Playground): TemplateResult {
  const { view, t, act } = scene;
  const [{ training, stop }, edit] = [view.plan, (plan: PlanEdit): unknown => act({ plan })];
  const losses = (["squared", "cross-entropy"] as const).map(
    (loss) => [loss, t.playground.losses[loss]] as const,
  );
  return card(
    t.playground.trainingTitle,
    { panel: "training", span: 8, kind: "training-card" },
    row(
      optimizerSelect(scene, training.optimizer, (optimizer) => edit({ optimizer })),
      !view.isFullBatch
        ? [
            rateField(scene, training.rate, (rate) => edit({ rate })),
            countField(scene, t.fields.batch, training.batch, (batch) => edit({ batch })),
          ]
        : nothing,
      training.optimizer === "sgd"
        ? positiveField(scene, t.fields.momentum, training.momentum, (momentum) => edit({ momentum }))
        : nothing,
      positiveField(scene, t.fields.l1, training.l1, (l1) => edit({ l1 })),
      positiveField(scene, t.fields.l2, training.l2, (l2) => edit({ l2 })),
    ),
    row(
      namedSelect(
        t.fields.stop,
        view.stopRules.map((rule) => [rule, t.playground.stops[stopKind(rule)]] as const),
        view.stopRules.find((rule) => stopKind(rule) === stopKind(stop)),
        (stop) => edit({ stop }),
      ),
      typeof stop === "object"
        ? ("loss" in stop ? positiveField : countField)(scene, "N", Object.values(stop)[0] ?? 0, (stopAt) =>
            edit({ stopAt }),
          )
        : nothing,
      view.task === "classes"
        ? namedSelect(t.fields.loss, losses, view.model.loss, (loss) => act({ model: { loss } }))
        : nothing,
      countField(scene, t.fields.seed, view.model.seed, (seed) => act({ model: { seed } })),
      button(t.common.newWeights, () => act({ model: "nextSeed" })),
    ),
    stopKind(stop) === "patience" && view.testLoss === undefined
      ? html`<p class="hint">${t.playground.needsTestPoints}</p>`
      : nothing,
    note(t.playground.trainingNote),
  );
}

function scores({ view: { epoch, loss, testLoss, wrong }, t, n }: Playground): string {
  const side = (loss: number, tally?: number[]): string => t.playground.score(n.rounded(loss, 3), tally);
  return t.playground.state(
    n.count(epoch),
    side(loss, wrong?.[0]),
    testLoss === undefined ? undefined : side(testLoss, wrong?.[1]),
  );
}

export const playground: Lesson<PlaygroundView, PlaygroundAction> = {
  prompts: ({ playground: t }) => [
    { label: t.trySpirals, actions: [{ preset: "spirals" }], then: "play" },
    { label: t.tryFeatures, hint: t.hintFeatures, actions: [{ preset: "features" }], then: "play" },
    {
      label: t.tryCurve,
      sights: ["output"],
      hint: t.hintCurve,
      actions: [{ preset: "approximation" }],
      then: "play",
    },
    {
      label: t.tryOverfit,
      sights: ["errors", "training"],
      hint: t.hintOverfit,
      actions: [{ preset: "overfitting" }],
      then: "play",
    },
  ],

  pace: ({ task }) => ({ unit: "epoch", speed: task === "curve" ? 100 : 30 }),

  status(scene) {
    const { view, t, n } = scene;
    const [{ ending, best }, state] = [view, scores(scene)];
    if (ending === undefined)
      return { text: view.skipped ? `${state} ${t.playground.skipped(n.count(view.skipped))}` : state };
    if (ending !== "goal")
      return { text: `${state} ${t.network[ending]}`, tone: ending === "diverged" ? "bad" : undefined };
    const reason =
      stopKind(view.plan.stop) === "patience"
        ? t.playground.bestWas(n.count(best?.[0] ?? 0))
        : t.playground.ruleMet;
    return { text: `${state} ${reason}`, tone: "good" };
  },

  render(scene) {
    const { view, t, palette } = scene;
    const test =
      view.testLoss === undefined
        ? []
        : [{ points: view.testLosses, colour: palette.no, name: t.playground.test }];
    const curves = [{ points: view.losses, name: t.playground.train }, ...test];
    return html`${dataCard(scene)} ${networkCard(scene)}
      ${column(4, outputCard(scene), lossCard(scene, { span: 4, end: 20, curves }))} ${trainingCard(scene)}
      ${outputPeek(scene, scores(scene))}`;
  },

  exports: () => ({ model: true }),

  poster(pen) {
    const { palette, width, height } = pen;
    for (const arm of [0, 1]) {
      const at = (share: number): [number, number] => {
        const angle = Math.PI * (3.5 * share + arm);
        return [
          width / 2 + 0.46 * height * share * Math.cos(angle),
          height / 2 - 0.46 * height * share * Math.sin(angle),
        ];
      };
      const points = Array.from({ length: 50 }, (_, step) => at(Math.sqrt((step + 1) / 50)));
      pen.line(points, {
        colour: mix(palette.well, arm ? palette.no : palette.yes, 0.28),
        width: 0.115 * height,
      });
      for (const point of points) pen.marker(point, arm === 0, 2.8);
    }
  },
};
