// Every language has every string. tsc checks the keys; this checks what types cannot.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const entry = fileURLToPath(new URL("../../www/locales/index.ts", import.meta.url));
const [{ text }] = buildSync({ entryPoints: [entry], bundle: true, format: "esm", write: false }).outputFiles;
const { LANGUAGES } = await import(`data:text/javascript,${encodeURIComponent(text)}`);
const { en, ...others } = LANGUAGES;

function leaves(value, path = "") {
  return typeof value === "object"
    ? Object.entries(value).flatMap(([key, inner]) => leaves(inner, `${path}.${key}`))
    : [[path, value]];
}

const shape = ([path, value]) => [path, typeof value === "function" ? value.length : value === ""];

for (const [code, strings] of Object.entries(others)) {
  test(`${code} has each of English's strings, with the same arguments`, () => {
    assert.deepEqual(
      Object.fromEntries(leaves(strings).map(shape)),
      Object.fromEntries(leaves(en).map(shape)),
    );
  });

  test(`${code} leaves no sentence in English`, () => {
    const english = new Map(leaves(en));
    const copies = leaves(strings).filter(
      ([path, value]) =>
        String(value) === String(english.get(path)) && /\b(the|is|of|and|with)\b/.test(value),
    );
    assert.deepEqual(copies, []);
  });
}

test("Portuguese does not assume a mouse", () => {
  assert.deepEqual(
    leaves(LANGUAGES.pt).filter(([, value]) => /clique/i.test(value)),
    [],
  );
});
