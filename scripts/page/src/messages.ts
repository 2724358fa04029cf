/** What the page and a worker say to each other. `inside/session.py` hears the first kind. */

export type Blocks = Record<string, Uint8Array>;
export type Stored = { stamp?: string; blocks?: Blocks; trouble?: string };
export type Keys = { hasLetters: boolean; rows: string[][]; meanings: Record<string, string> };
export type Mistake = { line?: number; problem?: string };
export type Start = { role: "player" | "author"; wasm: string; library: string };

export type ToWorker =
  | { type: "wake" | "focus" | "save" | "damaged" }
  | { type: "screen"; columns: number; rows: number; plain: boolean }
  | { type: "key"; key: string; kind: "press" | "repeat" | "release" | "event"; place?: number }
  | { type: "paste"; text: string }
  | { type: "click"; x: number; y: number; right: boolean }
  | { type: "copied"; taken: boolean }
  | { type: "link"; link: string; address: string }
  | ({ type: "stored" } & Stored)
  | { type: "load" | "open"; name: string; data: Uint8Array }
  | { type: "run" | "check"; name: string; text: string; plays: string };

export type FromWorker =
  | { type: "busy" | "idle" | "damaged" }
  | { type: "paint" | "copy" | "notice" | "failed"; text: string }
  | { type: "lines"; lines: string[]; typed: string }
  | { type: "selecting"; isOn: boolean }
  | ({ type: "keys" } & Keys)
  | { type: "store"; stamp: string; changed: Blocks; gone: string[] }
  | { type: "download"; name: string; data: Uint8Array<ArrayBuffer> }
  | ({ type: "ran"; printed: string[] } & Mistake)
  | ({ type: "checked"; text: string; watch: string } & Mistake)
  | { type: "opened"; name: string; text: string; plays: string };
