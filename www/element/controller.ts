import {
  RawSession,
  type Command,
  type FileKind,
  type Frame,
  type LessonId,
  type Table,
} from "../generated/course.js";
import { isLessonId, LESSONS } from "../lessons";
import { hasEnded, type Gesture, type Staging } from "../lessons/lesson";
import type { Locale } from "../locales";
import { Runner, type Refusal, type SendOptions } from "../runner/runner";
import { download } from "../views/download";
import { describeCause, describeFault } from "./faults";
import { decodeState } from "./link";
import { Player, type Pace } from "./player";

/** A message, worded only when shown so that it follows the language. */
export type Notice = (locale: Locale) => string;

export interface ControllerListener {
  /** Frames of a run in motion can wait for the next repaint. Anything else should show at once. */
  onChange(canWait?: boolean): void;
  /** The user has changed the moment that a link would hold. */
  onEdit(): void;
}

const DEFAULT_LESSON: LessonId = "gates";

/** One element's lesson: what it shows now, and everything that a user can do to it. */
export class Controller {
  frame: Frame | undefined;
  fields: Uint8Array = new Uint8Array();
  /** The latest moment, as JSON. */
  saved: string | undefined;
  /** The last moment of the lesson before this one. */
  savedBefore: string | undefined;
  notice: Notice | undefined;
  /** Why the lesson cannot run at all. */
  failure: Notice | undefined;

  readonly #listener: ControllerListener;
  readonly #runner: Runner;
  readonly #player: Player;
  /** The user's own pace lasts as long as the lesson's default does. */
  #chosenPace: { over: string; pace: Partial<Pace> } = { over: "", pace: {} };
  #isTouched = false;
  #openings = 0;
  /** While set, frames are not shown: a refused link would flash whatever lesson came before. */
  #isRestoring = false;

  constructor(listener: ControllerListener) {
    this.#listener = listener;
    this.#runner = new Runner({
      onFrame: (frame, fields, saved) => this.#receive(frame, fields, saved),
      onRecovery: () => this.tell(({ t }) => t.shell.recovered),
      onFailure: (error) => this.#fail(error),
    });
    this.#player = new Player(this.#runner, () => this.pace);
  }

  /** A long jump counts too, so that it can be paused. */
  get isPlaying(): boolean {
    return this.#player.isPlaying || (this.frame?.progress.isPending ?? false);
  }

  /** Playing by the clock, with no end in sight. */
  get isRunning(): boolean {
    return this.#player.isPlaying;
  }

  get #defaultPace(): Pace {
    return this.frame ? LESSONS[this.frame.lesson].pace(this.frame.view) : { unit: "sample", speed: 1 };
  }

  get #paceKey(): string {
    return JSON.stringify([this.frame?.lesson, this.#defaultPace, this.frame?.progress.units]);
  }

  get pace(): Pace {
    return {
      ...this.#defaultPace,
      ...(this.#chosenPace.over === this.#paceKey ? this.#chosenPace.pace : {}),
    };
  }

  setPace(pace: Partial<Pace>): void {
    this.#chosenPace = { over: this.#paceKey, pace: { ...this.pace, ...pace } };
    if (this.#player.isPlaying) void this.#runner.send("halt");
    this.#listener.onChange();
  }

  /** Opens a lesson afresh, or at a link's moment. A bad name or link gives a message and a working lesson. */
  async open(lesson: string | undefined, code: string | undefined): Promise<void> {
    const opening = ++this.#openings;
    this.#player.pause();
    [this.#isTouched, this.notice] = [false, undefined];
    if (code) {
      // Nothing is not a saved lesson, so a code that cannot be unpacked is refused like any other.
      const saved = await decodeState(code).catch(() => "");
      if (opening !== this.#openings) return;
      const fault = await this.#restore(saved, isLessonId(lesson) ? lesson : DEFAULT_LESSON);
      if (fault) this.tell((locale) => locale.t.shell.badLink(describeFault(locale, fault)));
    } else {
      await this.#runner.send({ open: isLessonId(lesson) ? lesson : DEFAULT_LESSON });
      if (lesson && !isLessonId(lesson)) this.tell(({ t }) => t.shell.unknownLesson(lesson));
    }
  }

  /** Takes over the moment and the tables of one that has been closed. */
  async takeOver(other: Controller): Promise<void> {
    this.#runner.tableOrders = other.#runner.tableOrders;
    await this.#runner.resume(other.saved ?? "");
  }

  /** Opens a link's moment. If it is refused, the lesson stays as it is. */
  async adopt(code: string): Promise<Refusal | undefined> {
    const saved = await decodeState(code).catch(() => "");
    this.#player.pause();
    return this.#runner.send({ restore: saved });
  }

  /** Opens a file of saved work. If it is refused, the lesson stays as it is. */
  async openWork(file: File): Promise<void> {
    const text = file.size > RawSession.maxSavedBytes() ? "" : await file.text().catch(() => "");
    this.#player.pause();
    [this.#isTouched, this.notice] = [true, undefined];
    const fault = await this.#runner.send({ restore: text });
    if (!fault) return;
    if (/\.json$/i.test(file.name))
      this.tell((locale) => locale.t.save.badFile(file.name, describeCause(locale, fault.cause)));
    else this.tell(({ t }) => t.save.notWork(file.name));
  }

  async shelve(table: Table, values: Float64Array): Promise<boolean> {
    return !(await this.#send({ shelve: table }, { values }));
  }

  /** Pauses, and makes a file of this very moment. */
  file(kind: FileKind): Promise<Blob | Refusal> {
    this.pause();
    return this.#runner.file(kind);
  }

  async download(kind: FileKind, name: string): Promise<void> {
    const file = await this.file(kind);
    if (file instanceof Blob) download(name, file);
    else this.tell((locale) => describeFault(locale, file));
  }

  /** Falls back on a fresh `lesson` if the moment is refused. */
  async #restore(saved: string, lesson: LessonId): Promise<Refusal | undefined> {
    const opening = this.#openings;
    this.#isRestoring = true;
    const fault = await this.#runner.send({ restore: saved });
    this.#isRestoring = false;
    if (opening !== this.#openings) return undefined;
    await this.#runner.send(fault ? { open: lesson } : "wait");
    return fault;
  }

  tell(notice: Notice | undefined): void {
    this.notice = notice;
    this.#listener.onChange();
  }

  async #send(command: Command, options?: SendOptions): Promise<Refusal | undefined> {
    this.#isTouched = true;
    const fault = await this.#runner.send(command, options);
    if (fault) this.tell((locale) => describeFault(locale, fault));
    return fault;
  }

  async act(action: unknown, gesture?: Gesture): Promise<unknown> {
    this.notice = undefined;
    const isLater = gesture?.continues ?? false;
    const fault = await this.#send(isLater ? { continue: action } : { act: action }, {
      replaces: isLater && gesture?.replaces ? "drag" : undefined,
    });
    return fault ? undefined : this.frame?.view;
  }

  /** Pauses, and then moves along the run. */
  move(command: Command): Promise<Refusal | undefined> {
    this.#player.pause();
    return this.#send(command, {
      replaces: typeof command === "object" && "seek" in command ? "seek" : undefined,
    });
  }

  async stage(lesson: LessonId, { actions, keeps, then }: Staging): Promise<void> {
    this.notice = undefined;
    if (await this.move({ stage: [keeps ? undefined : lesson, actions] })) return;
    if (then === "play") await this.play();
    if (then === "end") await this.move("end");
  }

  /** Resolves once a long move has arrived, or has been stopped. */
  async settled(): Promise<Refusal | undefined> {
    let fault: Refusal | undefined;
    while (!fault && this.frame?.progress.isPending && !this.#player.isPlaying)
      fault = await this.#runner.send("wait");
    return fault;
  }

  /** At the end of a run, it starts again. */
  async play(): Promise<void> {
    if (this.isAtEnd && (await this.#send({ seek: 0 }))) return;
    this.#isTouched = true;
    this.#player.play();
    this.#listener.onChange();
  }

  pause(): void {
    if (this.isPlaying && !this.#player.isPlaying) void this.#runner.send("halt");
    this.#player.pause();
    this.#listener.onChange();
  }

  close(): void {
    this.#runner.close();
    this.#player.pause();
  }

  get isAtEnd(): boolean {
    return this.frame !== undefined && hasEnded(this.frame.progress);
  }

  #receive(frame: Frame, fields: Uint8Array, saved: string | undefined): void {
    if (this.#isRestoring) return;
    if (frame.lesson !== this.frame?.lesson) this.savedBefore = this.saved;
    const isNew = saved !== undefined && saved !== this.saved;
    [this.frame, this.fields, this.saved] = [frame, fields, saved ?? this.saved];
    if (this.isAtEnd) this.#player.pause();
    this.#listener.onChange(saved === undefined);
    if (isNew && this.#isTouched) this.#listener.onEdit();
  }

  #fail(error: unknown): void {
    const detail = error instanceof Error ? error.message : String(error);
    const isBarred = /unsafe-eval|content security|CSP/i.test(detail);
    const isUnsupported =
      typeof WebAssembly === "undefined" ||
      typeof DecompressionStream === "undefined" ||
      error instanceof WebAssembly.CompileError;
    this.failure = ({ t: { shell: t } }) =>
      isBarred ? t.barred : isUnsupported ? t.unsupported : t.crashed(detail);
    this.pause();
  }
}
