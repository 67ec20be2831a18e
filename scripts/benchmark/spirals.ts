// The time until a 2-16-16-1 network classifies both spirals, each engine with the best settings that it has.
import type { Browser } from "@playwright/test";
import { product } from "./options";
import { figure, line, median } from "./report";
import { openHarness } from "./server";
import type { Workload } from "./workloads";

const SEEDS = Array.from({ length: 10 }, (_, at) => 1_000_003 * (at + 1));
const LONGEST_MS = 2000;
const TARGET = 10;

type Way = Pick<Workload, "optimizer" | "batch" | "rate" | "momentum">;

function ways(optimizer: Way["optimizer"], batches: number[], rates: number[], momentum = 0): Way[] {
  return batches.flatMap((batch) => rates.map((rate) => ({ optimizer, batch, rate, momentum })));
}

// The likeliest come first, since the best so far limits the time spent on the rest.
const WAYS = [
  ...ways("adam", [500, 100, 250, 50, 25], [0.08, 0.04, 0.16, 0.12, 0.02]),
  ...ways("adam", [1], [0.003, 0.001]),
  ...ways(undefined, [1], [0.03, 0.01, 0.06, 0.1]),
  ...ways(undefined, [10, 50], [0.03, 0.1], 0.9),
  ...ways("cg", [500], [1]),
  ...ways("bfgs", [500], [1]),
];

const CANDIDATES = WAYS.flatMap((way) =>
  (["relu", "tanh"] as const).map((activation): Workload => {
    const steps = way.batch < 500 || way.optimizer === "adam" ? `, rate ${way.rate}, batch ${way.batch}` : "";
    const title = `${activation}, ${way.optimizer ?? (way.momentum ? "momentum" : "sgd")}${steps}`;
    return {
      ...way,
      name: "spirals",
      title,
      kind: "spirals",
      layers: [2, 16, 16, 1],
      activation,
      isCrossEntropy: true,
    };
  }),
);

interface Best {
  title: string;
  time: number;
}

async function findBest(browser: Browser, address: string, engine: string): Promise<Best> {
  const harness = await openHarness(browser, address);
  const timeAll = async (workload: Workload, limit: number): Promise<number> => {
    const times: number[] = [];
    for (const seed of SEEDS) {
      const time = await harness.evaluate(({ solve }, args) => solve(...args), [
        engine,
        workload,
        seed,
        limit,
      ] as const);
      if (typeof time === "string") return Infinity;
      times.push(time ?? Infinity);
      if (times.filter((each) => each === Infinity).length >= SEEDS.length / 2) return Infinity;
    }
    return median(times);
  };
  let best = { workload: CANDIDATES[0], time: Infinity };
  for (const workload of CANDIDATES) {
    const time = await timeAll(workload, Math.min(LONGEST_MS, 1.2 * best.time));
    if (time < best.time) best = { workload, time };
  }
  // Once more, now that the JIT is warm.
  const time = Math.min(best.time, await timeAll(best.workload, LONGEST_MS));
  for (const context of browser.contexts()) await context.close();
  return { title: time < Infinity ? best.workload.title : "–", time };
}

export async function raceSpirals(browser: Browser, address: string, engines: string[]): Promise<string> {
  const bests = new Map<string, Best>();
  for (const engine of engines) {
    console.error(`Timing the two spirals in ${engine}`);
    bests.set(engine, await findBest(browser, address, engine));
  }
  const peers = [...bests].filter(([engine]) => engine !== product).map(([, { time }]) => time);
  const ratio = Math.min(...peers) / (bests.get(product)?.time ?? NaN);
  const shown = (time: number): string => (time < Infinity ? `${figure(time)} ms` : `over ${LONGEST_MS} ms`);
  return [
    line(["Engine", "Best settings", "Time to classify both spirals"]),
    line(["---", "---", "---:"]),
    ...[...bests].map(([engine, { title, time }]) => line([engine, title, shown(time)])),
    "",
    `Medians of ${SEEDS.length} seeds, for the best of ${CANDIDATES.length} settings.`,
    ...(Number.isFinite(ratio)
      ? [
          `${figure(ratio)}× sooner than the best peer: the target of ${TARGET}× is ${ratio >= TARGET ? "met" : "missed"}.`,
        ]
      : []),
  ].join("\n");
}
