/** Keys for a touch screen. A phone's own keyboard gives letters too late for Bop-it. */

import type { Keys } from "./messages";
import { element } from "./page";

const LAYERS = [
  ["qwertyuiop", "asdfghjkl", "zxcvbnm"],
  ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"],
  ["1234567890", '-/:;()$&@"', ".,?!'+="],
  ["[]{}#%^*_`", "\\|~<>", ".,?!'+="],
];
const SHIFT = 1; // these two are bits of a layer's number
const SYMBOLS = 2;
const FACES: Record<string, string> = {
  Up: "▲",
  Down: "▼",
  Left: "◄",
  Right: "►",
  Backspace: "⌫",
  " ": "Space",
};

function button(name: string, press: () => void, meaning = ""): HTMLButtonElement {
  const made = document.createElement("button");
  made.textContent = FACES[name] ?? name;
  made.ariaLabel = name.trim() || "Space";
  made.dataset.meaning = meaning;
  made.tabIndex = -1;
  made.onpointerdown = press; // a click would come too late
  made.onmousedown = (event) => event.preventDefault(); // the game keeps the focus
  made.onclick = (event) => event.detail === 0 && press(); // as from a screen reader
  return made;
}

export function drawKeys(keys: Keys, press: (key: string) => void, layer = 0) {
  const switchTo = (other: number) => () => drawKeys(keys, press, other);
  const named = (key: string) => button(key, () => press(key), keys.meanings[key]?.split(",")[0]);
  const letter = (key: string) =>
    button(key, () => {
      press(key);
      if (layer === SHIFT) drawKeys(keys, press);
    });

  const letters = keys.hasLetters ? LAYERS[layer]!.map((row) => [...row].map(letter)) : [];
  const others = keys.rows.map((row) => row.map(named));
  if (keys.hasLetters) {
    letters[2]!.unshift(button("⇧", switchTo(layer ^ SHIFT)));
    letters[2]!.push(named("Backspace"));
    const other = layer & SYMBOLS ? button("abc", switchTo(0)) : button("123", switchTo(SYMBOLS));
    others.at(-1)!.splice(1, 0, other, named(" "));
  }
  const rows = [...letters, ...others].map((buttons) => {
    const row = document.createElement("div");
    row.append(...buttons);
    return row;
  });
  element("keypad").replaceChildren(...rows);
}
