import type { Command, Fault, FileKind, Frame } from "../generated/course.js";
import { openChannel, type Channel } from "./channel";
import type { Order, Outcome } from "./host";

export interface RunnerListener {
  /** `saved` is the same moment as JSON. It is absent in mid-move, and for most frames of playback. */
  onFrame(frame: Frame, fields: Uint8Array, saved: string | undefined): void;
  /** The host died and was replaced, at the last saved moment. */
  onRecovery(): void;
  onFailure(error: unknown): void;
}

export interface SendOptions {
  /** A waiting command with the same key is out of date, and gives way. */
  replaces?: string;
  isPlayback?: boolean;
  /** The cells of a table that the command shelves. */
  values?: Float64Array;
}

interface Waiting extends SendOptions {
  order: Order;
  settle(outcome: Outcome | Refusal): void;
}

/** The answer to an order whose host died or was closed. */
const LOST = { field: "lesson", cause: { code: "lost" } } as const;

export type Refusal = Fault | typeof LOST;

const SAVE_EVERY_MS = 1000;

function bringsTable(order: Order, id: string): boolean {
  const command = "command" in order && order.command;
  if (typeof command !== "object") return false;
  if ("shelve" in command) return command.shelve.id === id;
  return (
    "restore" in command && ['"tables"', JSON.stringify(id)].every((part) => command.restore.includes(part))
  );
}

/** JSON writes an absent value as null, where the generated types say undefined. */
function withoutNulls(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value ?? undefined;
  const fields = value as Record<string, unknown>;
  if (Array.isArray(value)) return value.map(withoutNulls);
  for (const name in fields) fields[name] = withoutNulls(fields[name]);
  return fields;
}

/** Sends commands to a lesson in order, and reports each new frame. Commands that pile up travel together. */
export class Runner {
  readonly #listener: RunnerListener;
  #channel: Promise<Channel> = openChannel();
  #waiting: Waiting[] = [];
  #underWay: Waiting[] = [];
  #isBusy = false;
  #isClosed = false;
  #saved: string | undefined;
  #savedAt = 0;
  /** The order that brought each table on the shelf, which a new host would need again. */
  tableOrders = new Map<string, Order>();

  constructor(listener: RunnerListener) {
    this.#listener = listener;
  }

  get isBusy(): boolean {
    return this.#isBusy;
  }

  /** Resolves, after the frame has been reported, to the reason if the command was refused. */
  send(command: Command, options: SendOptions = {}): Promise<Refusal | undefined> {
    return this.#queue({ command, values: options.values }, options) as Promise<Refusal | undefined>;
  }

  file(kind: FileKind): Promise<Blob | Refusal> {
    return this.#queue({ file: kind }, {}) as Promise<Blob | Refusal>;
  }

  /** Starts again from a saved moment, with the tables that it names. */
  resume(saved: string): Promise<Refusal | undefined> {
    const named = [...this.tableOrders].filter(([id]) => saved.includes(JSON.stringify(id)));
    for (const order of new Set(named.map(([, order]) => order))) void this.#queue(order, {});
    return this.send({ restore: saved });
  }

  #queue(order: Order, options: SendOptions): Promise<Outcome | Refusal> {
    return new Promise((settle) => {
      if (this.#isClosed) return settle(LOST);
      if (options.replaces && this.#waiting.at(-1)?.replaces === options.replaces)
        this.#waiting.pop()?.settle(undefined);
      this.#waiting.push({ ...options, order, settle });
      if (!this.#isBusy) void this.#drain();
    });
  }

  #abandon(): void {
    for (const { settle } of [...this.#underWay.splice(0), ...this.#waiting.splice(0)]) settle(LOST);
  }

  close(): void {
    this.#isClosed = true;
    this.#abandon();
    this.#channel.then(
      (channel) => channel.close(),
      () => undefined,
    );
  }

  async #drain(): Promise<void> {
    this.#isBusy = true;
    // Orders that are sent together travel together.
    await Promise.resolve();
    let hasJustRecovered = false;
    while (this.#waiting.length > 0) {
      this.#underWay = this.#waiting.splice(0);
      try {
        await this.#exchange();
        hasJustRecovered = false;
      } catch (error) {
        if (this.#isClosed) break;
        this.#abandon();
        if (hasJustRecovered || this.#saved === undefined) {
          this.#isClosed = true;
          this.#listener.onFailure(error);
        } else {
          hasJustRecovered = true;
          this.#channel = openChannel();
          void this.resume(this.#saved).then((fault) => fault || this.#listener.onRecovery());
        }
      }
    }
    this.#isBusy = false;
  }

  async #exchange(): Promise<void> {
    const batch = this.#underWay;
    const isPlayback = batch.every((waiting) => waiting.isPlayback);
    const wantsSaved = !isPlayback || performance.now() - this.#savedAt > SAVE_EVERY_MS;
    const channel = await this.#channel;
    if (this.#isClosed) return;
    const reply = await channel.ask({ orders: batch.map(({ order }) => order), wantsSaved });
    if (this.#isClosed) return;
    const frame = withoutNulls(JSON.parse(reply.frame)) as Frame;
    const isUnderWay = frame.progress.isPending && !isPlayback;
    const saved = isUnderWay ? undefined : reply.saved;
    if (saved !== undefined) [this.#saved, this.#savedAt] = [saved, performance.now()];
    if (frame.progress.isPending && this.#waiting.length === 0) {
      this.#waiting.push({ order: { command: "wait" }, isPlayback, settle: () => undefined });
    }
    this.#noteTables(
      frame.shelf,
      batch.flatMap(({ order }, at) => (reply.outcomes[at] ? [] : [order])),
    );
    this.#listener.onFrame(frame, reply.fields, saved);
    batch.splice(0).forEach(({ settle }, at) => settle(reply.outcomes[at]));
  }

  #noteTables(shelf: string[], obeyed: Order[]): void {
    const known = this.tableOrders;
    this.tableOrders = new Map();
    for (const id of shelf) {
      const order = known.get(id) ?? obeyed.find((order) => bringsTable(order, id));
      if (order) this.tableOrders.set(id, order);
    }
  }
}
