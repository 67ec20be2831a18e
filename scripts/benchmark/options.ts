import { parseArgs } from "node:util";
import { classifier, type Workload, workloads } from "./workloads";

export const product = "perceptron-lab";
/** The files of engines/. */
const engines = [product, "synaptic", "brain.js", "convnetjs", "tfjs-wasm", "jax-js"];

export const usage = `Usage: scripts/bench [WORKLOAD...] [OPTION...]

Times the build in dist/ beside its peers, and prints a Markdown table.

Workloads (all of them, unless one is named or a shape is given):
${workloads.map(({ name, title }) => `  ${name.padEnd(16)} ${title}`).join("\n")}
  spirals          The time to classify the two spirals, after a search for each engine's best settings

Options:
  --shape 13-37-5  Train a tanh network of this shape too; may be repeated
  --batch 7        The batch size for --shape (default 10)
  --only A,B       Time only these of ${engines.join(", ")}
  --quick          Shorter warm-up and fewer rounds, for rough figures
  --no-build       Time dist/ as it is
  -h, --help       Print this`;

export interface Options {
  help: boolean;
  workloads: Workload[];
  hasSpirals: boolean;
  engines: string[];
  /** An engine runs `warmUps` slices untimed and `rounds` timed, each of `seconds`. */
  pace: { seconds: number; warmUps: number; rounds: number };
}

export function readOptions(args: string[]): Options {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      shape: { type: "string", multiple: true },
      batch: { type: "string" },
      only: { type: "string", multiple: true },
      quick: { type: "boolean" },
      "no-build": { type: "boolean" },
      help: { type: "boolean", short: "h" },
    },
  });

  const batch = values.batch ?? "10";
  if (!/^[1-9]\d*$/.test(batch)) throw new Error(`--batch must be a whole number from 1, not "${batch}"`);
  if (values.batch && !values.shape) throw new Error("--batch applies only to --shape");
  const shapes = (values.shape ?? []).map((shape) => {
    if (!/^[1-9]\d*(-[1-9]\d*)+$/.test(shape))
      throw new Error(`--shape must look like 13-37-5, not "${shape}"`);
    return classifier(shape.split("-").map(Number), Number(batch));
  });

  const only = values.only?.flatMap((names) => names.split(",")) ?? engines;
  checkNames("engine", only, engines);
  checkNames("workload", positionals, [...workloads.map(({ name }) => name), "spirals"]);
  const named = [...workloads.filter(({ name }) => positionals.includes(name)), ...shapes];
  const isAll = positionals.length + shapes.length === 0;

  return {
    help: values.help ?? false,
    workloads: isAll ? workloads : named,
    hasSpirals: isAll || positionals.includes("spirals"),
    engines: engines.filter((name) => only.includes(name)),
    pace: values.quick ? { seconds: 0.1, warmUps: 6, rounds: 5 } : { seconds: 0.3, warmUps: 10, rounds: 11 },
  };
}

function checkNames(what: string, names: string[], known: string[]): void {
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined)
    throw new Error(`no ${what} is called "${unknown}": choose from ${known.join(", ")}`);
}
