// Which dialog is open, and what each needs of its element.
import { nothing } from "lit";
import type { Frame } from "../generated/course.js";
import { LESSONS } from "../lessons";
import type { Ui } from "../lessons/lesson";
import type { Content } from "../views/controls";
import { dialog, type Dialog } from "./dialog";
import { embedOptions } from "./embed";
import { findPanels } from "./panels";
import { findPictures, saveOptions } from "./save";
import { shareOptions, type Shared } from "./share";
import { SCRIPT_URL } from "./snippets";

interface Owner {
  readonly site: string | undefined;
  readonly renderRoot: HTMLElement | DocumentFragment;
  pause(): void;
  getState(): Promise<string>;
  requestUpdate(): void;
}

export class Dialogs {
  readonly #owner: Owner;
  readonly #lang: () => string;
  #content: ((ui: Ui) => Dialog) | undefined;

  constructor(owner: Owner, lang: () => string) {
    this.#owner = owner;
    this.#lang = lang;
  }

  #show(content: ((ui: Ui) => Dialog) | undefined): void {
    this.#content = content;
    this.#owner.requestUpdate();
  }

  close(): void {
    this.#show(undefined);
  }

  /** Gives nothing if the lesson stops first, which the element reports itself. */
  async #shared({ lesson, isPrivate }: Frame): Promise<Shared | undefined> {
    // Sharing must not wait for a long move that the host began.
    this.#owner.pause();
    const site = this.#owner.site ?? (SCRIPT_URL ? new URL("index.html", SCRIPT_URL).href : "index.html");
    const state = await this.#owner.getState().catch(() => undefined);
    return state === undefined ? undefined : { site, lesson, lang: this.#lang(), state, isPrivate };
  }

  async share(frame: Frame): Promise<void> {
    const shared = await this.#shared(frame);
    if (shared)
      this.#show((ui) => [ui.t.share.title, shareOptions(ui, shared, () => void this.embed(frame))]);
  }

  async embed(frame: Frame): Promise<void> {
    const [shared, panels] = [await this.#shared(frame), findPanels(this.#owner.renderRoot)];
    if (shared) this.#show((ui) => [ui.t.embed.title, embedOptions(ui, shared, panels), "wide"]);
  }

  save({ lesson, view }: Frame): void {
    const [exports, pictures] = [LESSONS[lesson].exports?.(view) ?? {}, findPictures(this.#owner.renderRoot)];
    this.#owner.pause();
    this.#show((ui) => [ui.t.save.title, saveOptions(ui, lesson, exports, pictures)]);
  }

  render(ui: Ui, notice: string | undefined): Content {
    return this.#content ? dialog(ui, this.#content(ui), notice, () => this.close()) : nothing;
  }
}
