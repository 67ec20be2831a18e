import type { Locale } from "../locales";
import type { Refusal } from "../runner/runner";

export function describeCause({ t: { faults: t }, n }: Locale, cause: Refusal["cause"]): string {
  switch (cause.code) {
    case "outOfRange":
      return t.outOfRange(n.exact(cause.min), n.exact(cause.max));
    case "tooManyDecimals":
    case "tooManyLevels":
    case "tooMany":
      return t[cause.code](n.count(cause.max));
    case "wrongLength":
      return t.wrongLength(cause.expected, cause.found);
    case "tooWide":
      return t.tooWide(n.exact(cause.diameter));
    case "tooManyWeights":
      return t.tooManyWeights(n.count(cause.max), n.count(cause.found));
    case "misuse":
      return cause.advice;
    default:
      return t[cause.code];
  }
}

/** A refusal from Rust, in the reader's language. */
export function describeFault(locale: Locale, { field, cause }: Refusal): string {
  const names: Record<string, string> = locale.t.fields;
  const column = /^"(.*)"$/s.exec(field)?.[1];
  return `${column ?? names[field.replace(/\[.*/, "")] ?? field}: ${describeCause(locale, cause)}.`;
}
