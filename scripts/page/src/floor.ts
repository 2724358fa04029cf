/** For the benchmark: the least worker that starts Python from the same file as ours does. */

import type { Start } from "./messages";
import { startPython } from "./pyodide";

onmessage = async ({ data }: MessageEvent<Start>) => {
  const python = await startPython(data.wasm, data.library);
  postMessage(python.runPython("'Ready'"));
};
