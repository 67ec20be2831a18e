/** A worker that is asked one thing at a time. A rejection means that it is dead. */
export interface Background {
  ask<Answer>(message: unknown): Promise<Answer>;
  end(): void;
}

const addresses = new Map<string, string>();

/** A classic worker from a blob is the one kind that starts from file:// and from another origin. */
export function startWorker(source: string): Background {
  const address =
    addresses.get(source) ?? URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  addresses.set(source, address);
  const worker = new Worker(address);
  // A barred worker fails before it has been asked anything.
  let death: Error | undefined;
  let refuse: ((error: Error) => void) | undefined;
  worker.onerror = (event) => {
    event.preventDefault();
    worker.terminate();
    death = new Error(event.message);
    refuse?.(death);
  };
  return {
    ask: <Answer>(message: unknown) =>
      new Promise<Answer>((resolve, reject) => {
        if (death) return reject(death);
        refuse = reject;
        worker.onmessage = ({ data }: MessageEvent<Answer>) => resolve(data);
        worker.postMessage(message);
      }),
    end: () => worker.terminate(),
  };
}
