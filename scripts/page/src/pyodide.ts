/** Starting Python from the bytes that the page carries, with no request. */

import { loadPyodide } from "pyodide";
// @ts-expect-error Pyodide has no types for this part of itself.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";

function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let n = 0; n < text.length; n++) bytes[n] = text.charCodeAt(n);
  return bytes;
}

export function startPython(wasm: string, library: string) {
  globalThis.fetch = (address) => {
    if ((address as URL).href.endsWith(".zip")) {
      return Promise.resolve(new Response(bytesOf(library)));
    }
    const unzipped = new Blob([bytesOf(wasm)])
      .stream()
      .pipeThrough(new DecompressionStream("gzip"));
    const headers = { "Content-Type": "application/wasm" };
    return Promise.resolve(new Response(unzipped, { headers }));
  };
  return loadPyodide({
    indexURL: "file:///",
    lockFileContents: JSON.stringify({ info, packages: {} }),
    createPyodideModule: createPyodideModule as never,
    env: { LANG: "C.UTF-8", PYTHONHASHSEED: "0" },
  });
}
