// What surrounds every lesson: its introduction, the transport bar, any notice, and the status line.
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Frame } from "../generated/course.js";
import { LESSONS } from "../lessons";
import type { Scene, Sight } from "../lessons/lesson";
import { iconButton } from "../views/controls";
import { icon } from "../views/icons";
import type { Controller } from "./controller";
import { transportBar, type Transport } from "./transport";

function sightButton({ t }: Scene<unknown, unknown>, panel: Sight): TemplateResult {
  const show = ({ currentTarget }: Event): void => {
    const card = (currentTarget as Element).closest(".lab")?.querySelector(`[data-panel=${panel}]`);
    card?.scrollIntoView({ block: "nearest" });
    // The card may have been in sight already.
    card?.animate({ boxShadow: ["0 0 0 3px var(--lab-yes)", "0 0 0 3px transparent"] }, 1200);
  };
  return html`<button data-sight=${panel} @click=${show}>${icon("down")}${t.shell.sights[panel]}</button>`;
}

export function shell(
  scene: Scene<unknown, unknown>,
  controller: Controller,
  frame: Frame,
  notice: string | undefined,
  tools: Pick<Transport, "share" | "embed" | "save">,
): TemplateResult {
  const lesson = LESSONS[frame.lesson];
  const [{ t }, status] = [scene, lesson.status(scene)];
  const [prompts, [tried, setTried]] = [lesson.prompts(t), scene.local(`prompt of ${frame.lesson}`, -1)];
  const [isHintClosed, setHintClosed] = scene.local(`hint of ${frame.lesson} is closed`, false);
  const chosen = prompts[tried];
  const hint = isHintClosed || chosen?.isHintStale?.(frame.view) ? undefined : chosen?.hint;
  const promptButton = (prompt: (typeof prompts)[number], at: number): TemplateResult => {
    const choose = (): void => {
      scene.stage(frame.lesson, prompt);
      setTried(at);
      setHintClosed(false);
    };
    return html`<button aria-current=${at === tried} @click=${choose}>${prompt.label}</button>`;
  };
  // A field has gone back to its old value after a refusal, so typing that value again is no change.
  const retry = ({ target }: Event): void => {
    if (notice && (target as HTMLInputElement).type === "text") controller.tell(undefined);
  };
  const bar = transportBar(scene, {
    isPlaying: controller.isPlaying,
    canUndo: frame.canUndo,
    pace: controller.pace,
    setPace: (pace) => controller.setPace(pace),
    togglePlay: () => (controller.isPlaying ? controller.pause() : void controller.play()),
    move: (command) => void controller.move(command),
    ...tools,
  });
  return html`<header class="intro" part="intro">
        <div data-panel="intro">
          <h1>${t[frame.lesson].title}</h1>
          <p>${t[frame.lesson].intro}</p>
        </div>
        <div class="prompts" data-panel="prompts" role="group" aria-label=${t.shell.tryThis}>
          <span class="lead">${t.shell.tryThis}</span>
          ${prompts.map(promptButton)}
        </div>
      </header>
      ${hint ? html`<p class="hint" role="note"><span>${hint}</span>${iconButton("close", t.shell.close, () => setHintClosed(true))}</p>` : nothing}
      <div class="bar">
        ${bar}
        <div role="alert">
          ${notice ? html`<p class="notice"><span>${notice}</span>${iconButton("close", t.shell.close, () => controller.tell(undefined))}</p>` : nothing}
        </div>
      </div>
      <div class="news">
        <p class="status ${status.tone ?? ""}" data-panel="status" role="status" aria-live=${controller.isPlaying ? "off" : "polite"}>${status.text}</p>
        <div class="sights">${chosen?.sights?.map((panel) => sightButton(scene, panel))}</div>
      </div>
      ${keyed(frame.lesson, html`<div class="cards" data-lesson=${frame.lesson} part="cards" @input=${retry}>${lesson.render(scene)}</div>`)}`;
}
