import workerSource from "../generated/worker.txt";
import { courseBytes, loadOnPage } from "../wasm/course";
import { startWorker } from "../wasm/worker";
import { Host, type Reply, type Request } from "./host";

/** A way to reach a host. One request is under way at a time, and a rejection means that the host is dead. */
export interface Channel {
  ask(request: Request): Promise<Reply>;
  close(): void;
}

async function inWorker(): Promise<Channel> {
  // It starts up while the module is being unpacked.
  const worker = startWorker(workerSource);
  await courseBytes()
    .then(worker.ask)
    .catch((error: unknown) => {
      worker.end();
      throw error;
    });
  return { ask: worker.ask<Reply>, close: worker.end };
}

async function onPage(): Promise<Channel> {
  await loadOnPage();
  const host = new Host();
  return {
    // A timer lets the page paint and take input between slices.
    ask: (request) => new Promise((resolve) => setTimeout(resolve)).then(() => host.answer(request)),
    close: () => setTimeout(() => host.free()),
  };
}

export async function openChannel(): Promise<Channel> {
  const [channel] = await Promise.all([inWorker().catch(onPage), loadOnPage()]);
  return channel;
}
