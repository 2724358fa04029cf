/** The page: the arcade, its scores, its links, and the way to Write. */

import "@xterm/xterm/css/xterm.css";
import "./style.css";
import type { FromWorker, ToWorker } from "./messages";
import { download, element, notify, onFile } from "./page";
import { Python } from "./python";
import type { Screen } from "./screen";
import { exchange } from "./store";
import type { Write } from "./write";

const isOnDisk = location.protocol === "file:";
const player = new Python("player", (message) => void hear(message));
let screen: Screen;
let write: Write | undefined;
let hasAskedToKeep = false;

function tell(message: ToWorker) {
  (write?.isOpen ? write : player).tell(message);
}

async function hear(message: FromWorker) {
  if (!write?.isOpen) screen?.show(message);
  if (message.type === "store") {
    const answer = await exchange(message.stamp, message.changed, message.gone);
    player.tell({ type: "stored", ...answer });
    // Firefox asks the player about this, so it waits until there is something to keep.
    if (Object.keys(message.changed).length && !hasAskedToKeep) {
      hasAskedToKeep = true;
      void navigator.storage?.persist?.();
    }
  } else if (message.type === "download") {
    download(message.name, message.data);
  } else if (message.type === "damaged") {
    element("damaged").hidden = false;
  } else if (message.type === "notice") {
    notify(message.text);
  } else if (message.type === "failed") {
    console.error(message.text);
    const isStarting = document.body.classList.contains("starting");
    notify(isStarting ? element("cannot").textContent : "Something went wrong. Reload the page.");
  }
}

function followTheLink() {
  const link = location.hash.slice(1);
  notify("");
  if (write?.isOpen) void toggleWrite();
  if (new URLSearchParams(link).has("plain")) screen.isPlain = true;
  player.tell({ type: "link", link, address: isOnDisk ? "" : location.origin + location.pathname });
  screen.focus();
}

async function toggleWrite() {
  const { Write } = await import("./write");
  write ??= new Write(screen);
  const opens = !write.isOpen;
  document.body.classList.toggle("writing", opens);
  element("write").ariaPressed = String(opens);
  history.replaceState({ isWriting: opens }, ""); // which a reload keeps
  if (opens) {
    write.open();
  } else {
    write.close();
    screen.setUp();
    screen.focus();
  }
}

/** Afterwards the game has the keyboard again. */
function onButton(id: string, act: () => void) {
  element(id).onclick = () => {
    act();
    screen.focus();
  };
}

async function start() {
  // Python takes longest, so all else waits until its worker is on its way.
  await new Promise((loaded) => addEventListener("DOMContentLoaded", loaded));
  const { Screen } = await import("./screen");
  // xterm.js measures the font once, so it must be there first.
  const fonts = ["1em Arcade", "bold 1em Arcade"].map((font) => document.fonts.load(font));
  const [stored] = await Promise.all([exchange(), ...fonts]);
  screen = new Screen(tell);
  screen.setUp();
  player.tell({ type: "stored", ...stored });
  followTheLink();
  if ((history.state as { isWriting: boolean } | null)?.isWriting) void toggleWrite();

  element("on-disk").hidden = !isOnDisk;
  element("write").onclick = toggleWrite;
  element("licences").onclick = () => element<HTMLDialogElement>("licence-texts").showModal();
  onButton("plain", () => (screen.isPlain = !screen.isPlain));
  onButton("dismiss", () => notify(""));
  onButton("save", () => player.tell({ type: "save" }));
  onButton("damaged", () => player.tell({ type: "damaged" }));
  onFile("load", 50, (name, data) => {
    notify(`Loading ${name}…`);
    player.tell({ type: "load", name, data });
    screen.focus();
  });
  // Until now a click on one of these would have been lost.
  for (const button of document.querySelectorAll("button")) button.disabled = false;
  addEventListener("hashchange", followTheLink);
  addEventListener("focus", () => player.tell({ type: "focus" }));
}

void start();
