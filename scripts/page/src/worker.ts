/** A worker's side: it starts Python, and gives the session each message and each timer. */

import type { PyProxy } from "pyodide/ffi";
import type { FromWorker, Start, ToWorker } from "./messages";
import { startPython } from "./pyodide";

type Session = { hear(message: PyProxy): number | undefined };
type Main = { start(role: string, post: (message: PyProxy) => void): Session };

const post = (message: FromWorker) => postMessage(message);

async function start({ role, wasm, library }: Start) {
  const early: ToWorker[] = [];
  onmessage = (event: MessageEvent<ToWorker>) => early.push(event.data);
  const python = await startPython(wasm, library);
  const main = python.pyimport("scripts.page.inside.main") as Main;
  const session = main.start(role, (message) => {
    post(message.toJs({ dict_converter: Object.fromEntries }) as FromWorker);
  });
  let timer = 0;

  function tell(message: ToWorker) {
    clearTimeout(timer);
    if (role === "author") post({ type: "busy" });
    const converted = python.toPy(message) as PyProxy;
    try {
      const seconds = session.hear(converted);
      if (seconds !== undefined) {
        timer = setTimeout(tell, Math.ceil(1000 * seconds), { type: "wake" });
      }
    } catch (error) {
      post({ type: "failed", text: String(error) });
    }
    converted.destroy();
    if (role === "author") post({ type: "idle" });
  }

  onmessage = (event: MessageEvent<ToWorker>) => tell(event.data);
  early.forEach(tell);
}

onmessage = (event: MessageEvent<Start>) => {
  start(event.data).catch((error) => post({ type: "failed", text: String(error) }));
};
