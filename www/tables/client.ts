// The lesson's way to the table reader, which stays out of perceptron-lab.js until it is needed.
import { makeJob, unwrap } from "./job";
import { scope, SCRIPT_NAME, type BuiltInName, type Options, type Packed, type TablesScript } from "./types";

export { MAX_BYTES, TableError } from "./job";
export type { BuiltInName, Hint, Kind, Options, Packed, PackedColumn, Question, Refusal } from "./types";

// Known only while perceptron-lab.js first runs.
const ownScript = document.currentScript as HTMLScriptElement | null;

let loading: Promise<TablesScript> | undefined;

function addScript(): Promise<TablesScript> {
  const script = document.createElement("script");
  script.src = new URL(SCRIPT_NAME, ownScript?.src || document.baseURI).href;
  script.nonce = ownScript?.nonce ?? "";
  return new Promise((resolve, reject) => {
    script.onload = script.onerror = () => {
      script.remove();
      // The next call tries again if this one failed.
      loading = undefined;
      if (scope.perceptronLabTables) resolve(scope.perceptronLabTables);
      else reject(new Error(`${script.src} could not be loaded`));
    };
    document.head.append(script);
  });
}

/** Loads the reader, unless it is on the page. */
async function loadReader(): Promise<TablesScript> {
  return scope.perceptronLabTables ?? (loading ??= addScript());
}

/** Reads a file in a worker, or on the page where workers are barred. A refusal is a `TableError`. */
export async function readInBackground(
  bytes: Uint8Array | ArrayBuffer,
  options: Options = {},
): Promise<Packed> {
  const job = makeJob(bytes, options);
  return unwrap(await (await loadReader()).readInBackground(job));
}

/** A built-in table as CSV with a header. The target is the last column. */
export async function builtIn(name: BuiltInName): Promise<Uint8Array<ArrayBuffer>> {
  return (await loadReader()).builtIn(name);
}
