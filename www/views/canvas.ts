import { html, nothing, type TemplateResult } from "lit";
import { AsyncDirective, directive, Directive, type ElementPart } from "lit/async-directive.js";
import type { Palette } from "./palette";
import { Pen } from "./pen";

export type Painter = (pen: Pen) => void;

/** How long a canvas that is off the screen may lag behind, so that a run spends its frames on what is seen. */
const UNSEEN_LAG_MS = 200;

/** Keeps a canvas at the screen's own resolution, and paints it when its size or its content changes. */
class Paint extends AsyncDirective {
  #canvas: HTMLCanvasElement | undefined;
  #job: [Palette, Painter] | undefined;
  #size: [number, number] = [0, 0];
  #key: [string | undefined, number] = [undefined, 0];
  #isOnScreen = true;
  #paintedAt = -Infinity;
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #sizeObserver = new ResizeObserver(([entry]) => {
    this.#size = [entry?.contentRect.width ?? 0, entry?.contentRect.height ?? 0];
    // What lies below the fold can follow the first frame.
    if ((entry?.target.getBoundingClientRect().top ?? 0) > innerHeight) this.#paintAfter(0);
    else this.#paint();
  });
  readonly #sightObserver = new IntersectionObserver((entries) => {
    this.#isOnScreen = entries.at(-1)?.isIntersecting ?? true;
    if (this.#isOnScreen && this.#timer !== undefined) this.#paint();
  });

  // Lit takes the directive's argument types from here. All the work is in `update`.
  render: (...args: [Palette, Painter, string?]) => unknown = () => nothing;

  override update(part: ElementPart, [palette, painter, key]: [Palette, Painter, string?]): unknown {
    if (!this.#canvas) {
      this.#canvas = part.element as HTMLCanvasElement;
      if (this.isConnected) this.reconnected();
    }
    const isSame =
      key !== undefined &&
      key === this.#key[0] &&
      devicePixelRatio === this.#key[1] &&
      palette === this.#job?.[0];
    [this.#job, this.#key] = [
      [palette, painter],
      [key, devicePixelRatio],
    ];
    if (isSame) return nothing;
    const lag = this.#isOnScreen ? 0 : this.#paintedAt + UNSEEN_LAG_MS - performance.now();
    if (lag > 0) this.#paintAfter(lag);
    else this.#paint();
    return nothing;
  }

  #paintAfter(delay: number): void {
    this.#timer ??= setTimeout(() => this.#paint(), delay);
  }

  #paint(): void {
    clearTimeout(this.#timer);
    [this.#timer, this.#paintedAt] = [undefined, performance.now()];
    const [canvas, [width, height]] = [this.#canvas, this.#size];
    const context = canvas?.getContext("2d");
    if (!canvas || !context || !this.#job || width < 1 || height < 1) return;
    const [columns, rows] = [Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio)];
    if (canvas.width !== columns || canvas.height !== rows) [canvas.width, canvas.height] = [columns, rows];
    context.save();
    context.clearRect(0, 0, columns, rows);
    context.scale(columns / width, rows / height);
    [context.lineCap, context.lineJoin] = ["round", "round"];
    this.#job[1](new Pen(context, width, height, this.#job[0]));
    context.restore();
  }

  protected override disconnected(): void {
    this.#sizeObserver.disconnect();
    this.#sightObserver.disconnect();
  }

  protected override reconnected(): void {
    if (!this.#canvas) return;
    this.#sizeObserver.observe(this.#canvas);
    this.#sightObserver.observe(this.#canvas);
  }
}

const paint = directive(Paint);

interface CanvasOptions {
  /** Without a label, the picture only repeats the text around it. */
  label?: string;
  /** Painting is skipped while this stays the same. */
  key?: string;
}

/** A canvas that fills its positioned parent. */
export function canvas(
  { palette }: { palette: Palette },
  painter: Painter,
  { label, key }: CanvasOptions = {},
): TemplateResult {
  return html`<canvas role=${label ? "img" : nothing} aria-label=${label ?? nothing} aria-hidden=${label ? nothing : "true"}
    ${paint(palette, painter, key)}></canvas>`;
}

/** Sets CSS properties through the object model, which a strict content security policy allows. */
class Styled extends Directive {
  #last: Record<string, string | number> = {};

  render: (properties: Record<string, string | number>) => unknown = () => nothing;

  override update(part: ElementPart, [properties]: [Record<string, string | number>]): unknown {
    for (const [name, value] of Object.entries(properties)) {
      if (this.#last[name] !== value) (part.element as HTMLElement).style.setProperty(name, String(value));
    }
    this.#last = properties;
    return nothing;
  }
}

export const styled = directive(Styled);

export function percent(share: number): string {
  return `${100 * share}%`;
}

const backdrops = new WeakMap<object, { key: string; palette: Palette; image: HTMLCanvasElement }>();

/** Paints the costly, still part of a picture, and reuses it for as long as `key` is the same. Call it first. */
export function backdrop({ context, palette }: Pen, key: string, paint: () => void): void {
  const { canvas } = context;
  const [known, sizedKey] = [backdrops.get(canvas), `${canvas.width} ${canvas.height} ${key}`];
  if (known?.key === sizedKey && known.palette === palette) {
    context.save();
    context.resetTransform();
    context.drawImage(known.image, 0, 0);
    context.restore();
    return;
  }
  paint();
  const image = known?.image ?? document.createElement("canvas");
  [image.width, image.height] = [canvas.width, canvas.height];
  image.getContext("2d")?.drawImage(canvas, 0, 0);
  backdrops.set(canvas, { key: sizedKey, palette, image });
}
