// Serves the harness and the engines to the browser.
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { basename, extname } from "node:path";
import type { Browser, JSHandle } from "@playwright/test";
import { build } from "esbuild";
import { type Options, product } from "./options";
import type * as harness from "./page";

const shipped = "dist/perceptron-lab.mjs";
const contentTypes: Record<string, string> = { "": "text/html", ".wasm": "application/wasm" };

/** Returns its address. Sends no COOP or COEP header, so that no page has shared memory and every engine has one thread. */
export async function serve({ engines }: Options): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: ["scripts/benchmark/page.ts"],
    bundle: true,
    splitting: true,
    format: "esm",
    outdir: "/",
    write: false,
    loader: { ".wasm": "file" },
    assetNames: "[name]",
    // The product is served as shipped, not bundled again.
    external: [product],
    logLevel: "error",
  });
  const files = new Map<string, string | Uint8Array>(
    outputFiles.map((file) => [`/${basename(file.path)}`, file.contents]),
  );
  files.set("/", `<!doctype html><script type="importmap">{"imports":{"${product}":"/${shipped}"}}</script>`);
  if (engines.includes(product)) {
    if (!existsSync(shipped)) throw new Error(`${shipped} is missing: run scripts/build`);
    files.set(`/${shipped}`, readFileSync(shipped));
  }
  const server = createServer(({ url = "" }, response) => {
    response.writeHead(files.has(url) ? 200 : 404, {
      "content-type": contentTypes[extname(url)] ?? "text/javascript",
    });
    response.end(files.get(url));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${(server.unref().address() as AddressInfo).port}/`;
}

/** A fresh page, so that no engine inherits another's garbage or what the JIT learnt from it. */
export async function openHarness(browser: Browser, address: string): Promise<JSHandle<typeof harness>> {
  const page = await browser.newPage();
  await page.goto(address);
  return page.evaluateHandle('import("/page.js")');
}
