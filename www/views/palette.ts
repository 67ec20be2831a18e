export type Rgb = [number, number, number];

const COLOURS = [
  "card",
  "well",
  "ink",
  "muted",
  "line",
  "yes",
  "no",
  "neutral",
  "alert",
  "good",
  "mark",
] as const;

/** The theme's colours for canvas, read from the CSS properties so that pictures and page agree. */
export type Palette = Record<(typeof COLOURS)[number], string> & {
  font: string;
  /** Colours for curves that must be told apart. */
  series: string[];
};

const SERIES_COUNT = 6;

export function readPalette(element: Element): Palette {
  const style = getComputedStyle(element);
  const read = (name: string): string => style.getPropertyValue(`--lab-${name}`).trim();
  const colours = Object.fromEntries(COLOURS.map((name) => [name, read(name)])) as Record<
    (typeof COLOURS)[number],
    string
  >;
  const series = Array.from({ length: SERIES_COUNT }, (_, at) => read(`series-${at + 1}`));
  return { ...colours, series, font: read("font") };
}

const parsed = new Map<string, Rgb>();

/** Any CSS colour, as the canvas paints it. */
export function toRgb(colour: string): Rgb {
  let rgb = parsed.get(colour);
  if (!rgb) {
    const context = new OffscreenCanvas(1, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;
    context.fillStyle = colour;
    const hex = /^#(..)(..)(..)$/.exec(context.fillStyle)?.slice(1);
    context.fillRect(0, 0, 1, 1);
    // Browsers that resist fingerprinting scramble pixels that are read back, so that is the last resort.
    rgb = (hex?.map((pair) => parseInt(pair, 16)) ?? [
      ...context.getImageData(0, 0, 1, 1).data.slice(0, 3),
    ]) as Rgb;
    parsed.set(colour, rgb);
  }
  return rgb;
}

export function mixRgb(from: string, to: string, share: number): Rgb {
  const [a, b] = [toRgb(from), toRgb(to)];
  return ([0, 1, 2] as const).map((at) => Math.round(a[at] + (b[at] - a[at]) * share)) as Rgb;
}

export function mix(from: string, to: string, share: number): string {
  const rgb = mixRgb(from, to, share);
  const colour = `rgb(${rgb.join(" ")})`;
  // Spares `toRgb` a canvas for each shade.
  parsed.set(colour, rgb);
  return colour;
}

/** The one diverging scale: orange at −1, grey at 0, blue at +1. */
export function shade(palette: Palette, value: number): string {
  return mix(palette.neutral, value < 0 ? palette.no : palette.yes, Math.min(Math.abs(value), 1));
}

/** Shades weights by their share of the largest. Even the smallest is clearly not zero. */
export function weightShader(palette: Palette, weights: readonly number[]): (weight: number) => string {
  const largest = Math.max(...weights.map(Math.abs)) || 1;
  return (weight) => shade(palette, Math.sign(weight) * (0.2 + (0.8 * Math.abs(weight)) / largest));
}

/** Black or white, whichever reads better on a colour. */
export function inkOn(colour: string): string {
  const [red, green, blue] = toRgb(colour);
  return 0.3 * red + 0.59 * green + 0.11 * blue > 135 ? "#10151c" : "#ffffff";
}

/** Class 0 is the orange of "no", and class 1 the blue of "yes". */
export function classColour({ no, yes, series, ink }: Palette, at: number): string {
  const first = [no, yes, series[3], series[2], series[4], series[1]];
  // The shapes repeat after six, so each then takes another shape's colour, in a deeper tone.
  return first[at] ?? mix(first[(at + 3) % first.length] ?? no, ink, 0.5);
}
