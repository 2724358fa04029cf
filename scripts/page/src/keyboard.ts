/** The browser's own key events, as the arcade's. A hidden text box has the focus while we play. */

import type { ToWorker } from "./messages";
import { element } from "./page";

const NAMES: Record<string, string> = {
  ArrowUp: "Up",
  ArrowDown: "Down",
  ArrowLeft: "Left",
  ArrowRight: "Right",
  Escape: "Esc",
};
const SAME_NAME = ["Enter", "Backspace", "Delete", "Home", "End"];

type Wanted = { tab: boolean; isPlain: boolean };

/** Nothing, for a key that is the browser's: its shortcuts, and the way out of the game. */
function keyOf(event: KeyboardEvent, wanted: Wanted): string | undefined {
  const { key } = event;
  if (event.isComposing) return;
  if (event.ctrlKey && key === "l" && wanted.isPlain) return "Ctrl-L";
  if ((event.ctrlKey || event.altKey) && key === "Backspace") return "Erase word";
  // With AltGr or Option, a character still reaches us through the text box.
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (key === "Tab") return wanted.tab && !event.shiftKey ? key : undefined;
  return [...key].length === 1 || SAME_NAME.includes(key) ? key : NAMES[key];
}

export function listenToKeys(tell: (message: ToWorker) => void, wanted: Wanted) {
  const box = element<HTMLInputElement>("keys");
  const places: string[] = [];

  function send(event: KeyboardEvent, kind: "press" | "repeat" | "release") {
    const key = keyOf(event, wanted);
    if (!key) return;
    event.preventDefault();
    if (!places.includes(event.code)) places.push(event.code);
    tell({ type: "key", key, kind, place: 1 + places.indexOf(event.code) });
  }

  /** What a dead key, an input method or a phone's own keyboard has typed. */
  function sendTyped() {
    for (const key of box.value) tell({ type: "key", key, kind: "event" });
    box.value = "";
  }

  box.onkeydown = (event) => send(event, event.repeat ? "repeat" : "press");
  box.onkeyup = (event) => send(event, "release");
  box.addEventListener("input", (event) => event.isComposing || sendTyped());
  box.addEventListener("compositionend", sendTyped);
  box.onpaste = (event) => {
    event.preventDefault();
    tell({ type: "paste", text: event.clipboardData?.getData("text").slice(0, 1000) ?? "" });
  };
  const lookAway = () => tell({ type: "key", key: "Unfocused", kind: "event" });
  box.onblur = lookAway;
  document.addEventListener("visibilitychange", () => document.hidden && lookAway());
}
