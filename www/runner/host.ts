import { RawSession, type Command, type Fault, type FileKind } from "../generated/course.js";

export type Order = { command: Command; values?: Float64Array } | { file: FileKind };

/** A refusal, a file, or nothing for a command that was obeyed. */
export type Outcome = Fault | Blob | undefined;

export interface Request {
  orders: Order[];
  /** Saving is skipped for most frames of playback. */
  wantsSaved: boolean;
}

export interface Reply {
  /** One for each order. */
  outcomes: Outcome[];
  frame: string;
  fields: Uint8Array;
  saved: string | undefined;
}

/** How long one request may work on a pending move. Results never depend on where it is cut. */
const SLICE_MS = 10;

/** Runs a session, in a worker or on the page. */
export class Host {
  readonly #session = new RawSession();

  /** Blobs live outside the page's memory, and reach the page without a copy. */
  #file(kind: FileKind): Outcome {
    const pieces: Blob[] = [];
    const fault = this.#session.writeFile(JSON.stringify(kind), {
      take: (bytes) => void pieces.push(new Blob([bytes])),
    });
    return fault ?? new Blob(pieces);
  }

  #carryOut(order: Order): Outcome {
    if ("file" in order) return this.#file(order.file);
    return this.#session.obey(JSON.stringify(order.command), order.values ?? new Float64Array());
  }

  answer({ orders, wantsSaved }: Request): Reply {
    const deadline = performance.now() + SLICE_MS;
    const outcomes = orders.map((order) => this.#carryOut(order));
    while (performance.now() < deadline && this.#session.work());
    const frame = this.#session.frame();
    return {
      outcomes,
      frame,
      fields: this.#session.fields(),
      saved: wantsSaved ? this.#session.save() : undefined,
    };
  }

  free(): void {
    this.#session.free();
  }
}
