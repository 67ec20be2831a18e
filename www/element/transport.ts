// The transport bar, the same in every lesson.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Command, Unit } from "../generated/course.js";
import { hasEnded, type Ui } from "../lessons/lesson";
import { iconButton, select } from "../views/controls";
import { icon } from "../views/icons";
import { SPEEDS, type Pace } from "./player";

export interface Transport {
  isPlaying: boolean;
  canUndo: boolean;
  pace: Pace;
  setPace(pace: Partial<Pace>): void;
  togglePlay(): void;
  /** Pauses, and then moves. */
  move(command: Command): void;
  share(): void;
  embed(): void;
  save(): void;
}

export function transportBar(
  { t: { shell: t, embed, units, unitPlurals }, n, progress }: Ui,
  transport: Transport,
): TemplateResult {
  const { isPlaying, pace, move } = transport;
  const { position, length, isComplete } = progress;
  const [isAtStart, isAtEnd] = [position === 0, hasEnded(progress)];
  const nameOf = (unit: Unit, amount: number): string => (amount === 1 ? units : unitPlurals)[unit];
  const stepName = nameOf(progress.units[0] ?? pace.unit, isComplete ? length : position);
  const where = isComplete ? `${n.count(position)} / ${n.count(length)}` : n.count(position);
  // Without the picker beside it, the speed must name its own unit.
  const hasPicker = progress.units.length > 1;
  const amount = (speed: number): string =>
    n.count(speed) + (hasPicker ? "" : ` ${nameOf(pace.unit, speed)}`);
  const speeds = SPEEDS.map(
    (speed) => [speed, speed === Infinity ? t.flatOut : t.perSecond(amount(speed))] as const,
  );
  const scrub = (event: Event): void => move({ seek: (event.target as HTMLInputElement).valueAsNumber });
  const unitPicker = select(
    t.stepBy,
    progress.units.map((unit) => [unit, t.by(units[unit])] as const),
    pace.unit,
    (unit) => transport.setPace({ unit }),
  );
  return html`<div class="transport" role="group" aria-label=${t.transport} part="transport">
    <div class="buttons" data-panel="buttons">
      ${iconButton("reset", t.reset, () => move("reset"), isAtStart && !isPlaying)}
      ${iconButton("back", t.back, () => move({ back: pace.unit }), isAtStart)}
      <button class="play" ?disabled=${isAtEnd && length === 0} @click=${transport.togglePlay}>
        ${icon(isPlaying ? "pause" : "play")}<span>${isPlaying ? t.pause : t.play}</span>
      </button>
      ${iconButton("step", t.step, () => move({ forward: [pace.unit, 1] }), isAtEnd)}
      ${iconButton("end", t.end, () => move("end"), isAtEnd)}
    </div>
    <div class="scrubber" data-panel="scrubber">
      <input type="range" aria-label=${t.position} aria-valuetext="${where} ${stepName}" min="0" max=${Math.max(length, 1)}
        .value=${live(String(position))} ?disabled=${length === 0} @input=${scrub} />
      <span class="where">${where} <span class="unit">${stepName}</span></span>
    </div>
    <div class="pace" data-panel="speed">
      ${hasPicker ? unitPicker : nothing} ${select(t.speed, speeds, pace.speed, (speed) => transport.setPace({ speed }))}
    </div>
    <div class="extras" data-panel="tools">
      ${iconButton("undo", t.undo, () => move("undo"), !transport.canUndo)}
      ${iconButton("save", t.save, transport.save)}
      <span class="embed-button">${iconButton("embed", embed.title, transport.embed)}</span>
      <button class="share-button" aria-label=${t.share} @click=${transport.share}>${icon("link")}<span>${t.share}</span></button>
    </div>
  </div>`;
}
