/** The page's side of a worker. */

import type { FromWorker, Start, ToWorker } from "./messages";
import { carried } from "./page";

export class Python {
  private readonly worker: Worker;

  constructor(role: Start["role"], hear: (message: FromWorker) => void) {
    const script = new Blob([carried("worker")], { type: "text/javascript" });
    this.worker = new Worker(URL.createObjectURL(script));
    this.worker.onmessage = (event: MessageEvent<FromWorker>) => hear(event.data);
    this.worker.onerror = (event) => hear({ type: "failed", text: event.message });
    const start: Start = { role, wasm: carried("wasm"), library: carried("library") };
    this.worker.postMessage(start);
  }

  tell(message: ToWorker) {
    this.worker.postMessage(message);
  }

  end() {
    this.worker.onmessage = null;
    this.worker.terminate();
  }
}
