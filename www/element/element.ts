import { html, unsafeCSS, type PropertyDeclarations, type PropertyValues, type TemplateResult } from "lit";
import type { Command, Frame } from "../generated/course.js";
import { LESSONS } from "../lessons";
import type { Scene } from "../lessons/lesson";
import { findLocale, type Locale } from "../locales";
import css from "../generated/element.css.txt";
import type { Content } from "../views/controls";
import { Controller } from "./controller";
import { encodeState } from "./link";
import { Dialogs } from "./dialogs";
import { describeFault } from "./faults";
import type { EventName, LessonStatus } from "./events";
import { hidePanels, splitNames } from "./panels";
import { Presence } from "./presence";
import type { Refusal } from "../runner/runner";
import { ThemedElement } from "./themed";
import { shell } from "./shell";

/** A slide deck cannot see that the focus is on a control in here, and would turn the page on these keys. */
function keepOwnKeys(event: KeyboardEvent): void {
  const target = event.target as Element;
  if (event.defaultPrevented || event.key === " " || target.closest("input, select, textarea, dialog"))
    event.stopPropagation();
}

/** `<perceptron-lab>`: one lesson, anywhere. docs/embedding.md describes its attributes, methods and events. */
export class PerceptronLab extends ThemedElement {
  static override styles = unsafeCSS(css);
  static override properties: PropertyDeclarations = {
    lesson: {},
    lang: {},
    state: {},
    site: {},
    hide: {},
    autoplay: { type: Boolean },
  };

  declare lesson: string | undefined;
  /** The moment to open at: the `state` of a share link. */
  declare state: string | undefined;
  /** The address of the course's page, for share links. */
  declare site: string | undefined;

  /** The names of the panels and controls to leave out, separated by commas or spaces. */
  declare hide: string | undefined;
  declare autoplay: boolean | undefined;

  #controller: Controller | undefined;
  #presence: Presence | undefined;
  #opening: Promise<void> | undefined;
  /** Holds back `finish` until `ready` has fired. */
  #isOpening = false;
  #lastCall: Promise<unknown> = Promise.resolve();
  /** Lets `play`, which waits for the lesson to open, see that `pause` was called after it. */
  #pauses = 0;
  /** What the host was last told. */
  #reported = { isPlaying: false, isFinished: false };
  readonly #sizeObserver = new ResizeObserver(([entry]) =>
    this.#emit("heightchange", { height: Math.ceil(entry?.borderBoxSize[0]?.blockSize ?? 0) }),
  );
  /** Kept while the element is out of the page, so that moving it loses nothing. */
  #parked: Controller | undefined;
  #locals = new Map<string, unknown>();
  readonly #dialogs: Dialogs = new Dialogs(this, () => this.#locale.code);
  #isUpdating = false;
  #repaint: number | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#controller = new Controller({
      onChange: (canWait) => this.#refresh(canWait),
      onEdit: () => this.#emit("statechange"),
    });
    this.#presence = new Presence(this, this.#controller);
    this.#sizeObserver.observe(this);
    if (this.#parked) this.#opening = this.#controller.takeOver(this.#parked);
    else if (this.hasUpdated) this.#open(this.state);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#controller?.close();
    this.#presence?.close();
    this.#sizeObserver.disconnect();
    this.#isOpening = false;
    this.#parked = this.#controller?.saved ? this.#controller : this.#parked;
    this.#controller = undefined;
  }

  #open(state: string | undefined): void {
    this.#presence?.forget();
    this.#isOpening = true;
    const opening = this.#controller?.open(this.lesson, state).then(() => {
      if (opening !== this.#opening || !this.#controller?.frame) return;
      this.#isOpening = false;
      this.#emit("ready", { lesson: this.currentLesson });
      this.#report();
      this.startIfAutoplay();
    });
    this.#opening = opening;
  }

  /** A host may call a method at once, before the lesson has opened. */
  async #whenOpen(): Promise<Controller> {
    if (this.isConnected) await this.updateComplete;
    // Moving the element starts another opening.
    for (let opening; opening !== this.#opening;) await (opening = this.#opening);
    if (!this.#controller?.frame || this.#controller.failure)
      throw new Error(this.#controller?.failure?.(this.#locale) ?? "the element is not in a page");
    return this.#controller;
  }

  /** Calls take effect in the order that they were made, whether or not the host awaits each. */
  #inTurn<T>(call: (controller: Controller) => T | Promise<T>): Promise<T> {
    const result = this.#lastCall.then(async () => call(await this.#whenOpen()));
    this.#lastCall = result.catch(() => undefined);
    return result;
  }

  #throwIf(refusal: Refusal | undefined): void {
    if (refusal) throw new Error(describeFault(this.#locale, refusal));
  }

  #move(command: (controller: Controller) => Command): Promise<void> {
    return this.#inTurn(async (controller) => {
      this.#presence?.forget();
      this.#throwIf(await controller.move(command(controller)));
      this.#throwIf(await controller.settled());
    });
  }

  #emit(name: EventName, detail?: object): void {
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  }

  #refresh(canWait = false): void {
    if (canWait) {
      this.#repaint ??= requestAnimationFrame(() => this.#refresh());
      return;
    }
    cancelAnimationFrame(this.#repaint ?? 0);
    this.#repaint = undefined;
    // At once, so that whoever awaits an action finds the page already showing its result.
    this.requestUpdate();
    if (!this.#isUpdating) this.performUpdate();
  }

  protected override performUpdate(): void {
    const focused = this.shadowRoot?.activeElement;
    const card = focused?.closest(".cards .card, dialog");
    this.#isUpdating = true;
    try {
      super.performUpdate();
    } finally {
      this.#isUpdating = false;
    }
    // A control that removes itself would send the keyboard back to the top of the page.
    if (card && !focused?.isConnected) {
      (card.isConnected ? card : this.renderRoot.querySelector(".cards"))
        ?.querySelector<HTMLElement>("button:enabled")
        ?.focus({ preventScroll: true });
    }
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (this.hasUpdated && !changed.has("lesson") && !changed.has("state")) return;
    // A state belongs to its lesson, so naming another lesson alone leaves it behind.
    const state = changed.has("state") ? this.state : undefined;
    this.#parked = undefined;
    this.#open(state);
  }

  /** The lesson on show. A way out of a proof, or a link, can make it differ from the attribute. */
  get currentLesson(): string | undefined {
    return this.#controller?.frame?.lesson;
  }

  /** Whether the state comes from the user's own table. */
  get isPrivate(): boolean {
    return this.#controller?.frame?.isPrivate ?? false;
  }

  /** Resolves to the latest moment, as a value for `state`. `whole` pauses, and includes the user's own tables. */
  async getState({ whole = true } = {}): Promise<string> {
    const saved =
      whole && this.isConnected
        ? await this.#inTurn((controller) => controller.file("work"))
        : (this.#controller ?? this.#parked)?.saved;
    if (typeof saved === "object" && "cause" in saved) throw new Error(describeFault(this.#locale, saved));
    return saved ? encodeState(saved) : "";
  }

  /** The last state of the lesson that led to this one, by a way out or "Show me". */
  async getStateBefore(): Promise<string> {
    return this.#controller?.savedBefore ? encodeState(this.#controller.savedBefore) : "";
  }

  /** Goes to a moment from `getState` or a link. A bad one rejects, and changes nothing. */
  async setState(state: string): Promise<void> {
    if (typeof state !== "string") throw new Error("state: must be a string");
    await this.#inTurn(async (controller) => {
      this.#throwIf(await controller.adopt(state));
      this.#throwIf(await controller.settled());
    });
  }

  getStatus(): Promise<LessonStatus> {
    return this.#inTurn((controller) => this.#status(controller));
  }

  #status(controller: Controller): LessonStatus {
    const frame = controller.frame as Frame;
    const {
      lesson,
      progress: { position, length },
    } = frame;
    const { text } = LESSONS[lesson].status(this.#scene(controller, frame));
    return {
      lesson,
      position,
      length,
      isPlaying: controller.isPlaying,
      isFinished: controller.isAtEnd,
      text,
    };
  }

  /** Opens the lesson and state that the attributes name, dropping any edits. */
  async reopen(): Promise<void> {
    this.#open(this.state);
    await this.#opening;
  }

  /** A reader who has asked for less motion starts the lesson themselves. */
  startIfAutoplay(): void {
    if (this.autoplay && !matchMedia("(prefers-reduced-motion: reduce)").matches)
      void this.#presence?.playWhenSeen();
  }

  async play(): Promise<void> {
    const pauses = this.#pauses;
    await this.#inTurn(() => (pauses === this.#pauses ? this.#presence?.playWhenSeen() : undefined));
  }

  pause(): void {
    this.#pauses++;
    this.#presence?.forget();
    this.#controller?.pause();
  }

  step(): Promise<void> {
    return this.#move(({ pace }) => ({ forward: [pace.unit, 1] }));
  }

  reset(): Promise<void> {
    return this.#move(() => "reset");
  }

  /** As the button that skips to the end does. */
  finish(): Promise<void> {
    return this.#move(() => "end");
  }

  async seek(position: number): Promise<void> {
    if (!Number.isInteger(position) || position < 0 || position > 1e9)
      throw new Error("position: must be a whole number from 0 to 1,000,000,000");
    await this.#move(() => ({ seek: position }));
  }

  get #locale(): Locale {
    return findLocale([
      this.lang,
      this.parentElement?.closest("[lang]")?.getAttribute("lang"),
      ...navigator.languages,
    ]);
  }

  /** A file dropped anywhere on the lesson is taken in. The browser would otherwise leave the page for it. */
  readonly #drop = (event: DragEvent): void => {
    const [controller, file] = [this.#controller, event.dataTransfer?.files[0]];
    if (!controller?.frame || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (!file) return;
    const [scene, lesson] = [this.#scene(controller, controller.frame), LESSONS[controller.frame.lesson]];
    if (lesson.drop) lesson.drop(scene, file, event.target as Element);
    else scene.openWork(file);
  };

  protected override updated(): void {
    const controller = this.#controller;
    if (!controller?.frame) return;
    hidePanels(this.renderRoot, splitNames(this.hide));
    LESSONS[controller.frame.lesson].afterRender?.(this.#scene(controller, controller.frame));
    this.#report();
  }

  #report(): void {
    const [controller, before] = [this.#controller, this.#reported];
    if (!controller) return;
    const now = {
      isPlaying: controller.isRunning,
      isFinished: controller.isAtEnd && (before.isFinished || !this.#isOpening),
    };
    this.#reported = now;
    if (now.isPlaying !== before.isPlaying) this.#emit("playchange", { isPlaying: now.isPlaying });
    if (now.isFinished && !before.isFinished) this.#emit("finish");
  }

  #scene(controller: Controller, frame: Frame): Scene<unknown, unknown> {
    const { t, n } = this.#locale;
    return {
      t,
      n,
      palette: this.palette,
      fields: controller.fields,
      progress: frame.progress,
      view: frame.view,
      act: (action, gesture) => controller.act(action, gesture),
      stage: (lesson, staging) => void controller.stage(lesson, staging),
      refuse: (message) => controller.tell(() => message),
      describe: (fault) => describeFault(this.#locale, fault),
      shelve: (table, values) => controller.shelve(table, values),
      saveFile: (kind, name) => void controller.download(kind, name),
      emit: (name, detail) => this.#emit(name, detail),
      openWork: (file) => {
        this.#dialogs.close();
        void controller.openWork(file);
      },
      local: <T>(key: string, initial: T) => [
        (this.#locals.has(key) ? this.#locals.get(key) : initial) as T,
        (value: T) => {
          this.#locals.set(key, value);
          this.requestUpdate();
        },
      ],
    };
  }

  #lesson(controller: Controller, frame: Frame): Content {
    const scene = this.#scene(controller, frame);
    const notice = controller.notice?.(this.#locale);
    const tools = {
      share: () => void this.#dialogs.share(frame),
      embed: () => void this.#dialogs.embed(frame),
      save: () => this.#dialogs.save(frame),
    };
    return [shell(scene, controller, frame, notice, tools), this.#dialogs.render(scene, notice)];
  }

  protected override render(): TemplateResult {
    const [controller, locale] = [this.#controller, this.#locale];
    const body = controller?.failure
      ? html`<p class="notice" role="alert">${controller.failure(locale)}</p>`
      : controller?.frame
        ? this.#lesson(controller, controller.frame)
        : html`<p class="loading">${locale.t.shell.loading}</p>`;
    return html`<div class="frame" @keydown=${keepOwnKeys} @dragover=${this.#drop} @drop=${this.#drop}><div class="lab" lang=${locale.t.tag}>${body}</div></div>`;
  }
}
