/** The author's files, in localStorage. No file's text is ever put in place of another's. */

import { notify } from "./page";

/** A program `plays` a game, such as "warmer --level expert". A game plays nothing. */
export type File = { name: string; text: string; plays: string };

const PREFIX = "pocket-arcade file ";
const LATEST = "pocket-arcade latest file";
const unstored = new Map<string, string>(); // what the browser has refused

addEventListener("beforeunload", (event) => unstored.size && event.preventDefault());

function stored(): Record<string, string> {
  try {
    return { ...localStorage, ...Object.fromEntries(unstored) };
  } catch {
    return Object.fromEntries(unstored);
  }
}

function put(key: string, value: string) {
  try {
    localStorage.setItem(key, value);
    unstored.delete(key);
  } catch {
    if (!unstored.size) notify("This browser will not keep your code, so use Download.");
    unstored.set(key, value);
  }
}

export function names(): string[] {
  const keys = Object.keys(stored()).filter((key) => key.startsWith(PREFIX));
  return keys.map((key) => key.slice(PREFIX.length)).sort();
}

/** Its first line is what it plays, and the rest is its text. */
export function read(name = stored()[LATEST] ?? ""): File | undefined {
  const [plays, ...lines] = stored()[PREFIX + name]?.split("\n") ?? [];
  return plays === undefined ? undefined : { name, plays, text: lines.join("\n") };
}

export function write({ name, plays, text }: File) {
  put(PREFIX + name, `${plays}\n${text}`);
  put(LATEST, name);
}

/** Under its own name or the next free one, unless the very same text is there already. */
export function add(file: File): File {
  const stem = file.name.replace(/\.py$/i, "").replace(/[^\p{L}\p{N}_]+/gu, "_");
  for (let number = 1; ; number++) {
    const name = number > 1 ? `${stem.replace(/_v\d+$/, "")}_v${number}.py` : `${stem}.py`;
    // A program's starter prints the commands that run it, by its name.
    const text = file.text.replace(/^ {4}print\('(Watch it play|Check it): .*/gm, (line) =>
      line.replace(file.name, name),
    );
    if ((read(name)?.text ?? text) === text) return { ...file, name, text };
  }
}
