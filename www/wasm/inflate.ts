/** Opens a wasm module that the bundle carries gzipped. */
export function inflate(gzipped: Uint8Array<ArrayBuffer>): Promise<ArrayBuffer> {
  // A Blob would make a round trip to the browser's own process.
  return new Response(new Response(gzipped).body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
