/** The arcade's place on the page: a terminal or a log of plain lines, and all that it hears. */

import { FitAddon } from "@xterm/addon-fit";
import { WebglAddon } from "@xterm/addon-webgl";
import { Terminal } from "@xterm/xterm";
import { listenToKeys } from "./keyboard";
import { drawKeys } from "./keypad";
import type { FromWorker, ToWorker } from "./messages";
import { element } from "./page";

const THEME = {
  background: "#14161d",
  foreground: "#ece9e1",
  red: "#f0564e",
  green: "#4cc764",
  yellow: "#f2c938",
  magenta: "#e57be0",
  cyan: "#3cc5d4",
};
const LONGEST_LOG = 300; // lines

function hideTheBunny() {
  document.body.classList.remove("starting");
}

export class Screen {
  private readonly area = element("terminal");
  private readonly wanted = { tab: false, isPlain: false };
  private readonly fit = new FitAddon();
  private readonly terminal = new Terminal({
    theme: THEME,
    fontFamily: "Arcade, monospace",
    scrollback: 0, // or room is kept for a scrollbar
    disableStdin: true,
  });

  constructor(private readonly tell: (message: ToWorker) => void) {
    this.terminal.loadAddon(this.fit);
    this.terminal.open(this.area);
    this.terminal.textarea!.disabled = true;
    this.terminal.write("\x1b[?1049h"); // the screen that does not scroll when the window shrinks
    this.terminal.write("\x1b[?25l\x1b[?7l"); // no cursor, and no wrapping
    this.useWebGl();
    this.rehearse();
    listenToKeys(tell, this.wanted);
    this.listenToThePointer();
    new ResizeObserver(() => this.setUp()).observe(this.area);
  }

  /** It draws block art more exactly than a font can, but not every computer has it. */
  private useWebGl() {
    try {
      const webGl = new WebglAddon();
      webGl.onContextLoss(() => webGl.dispose());
      this.terminal.loadAddon(webGl);
    } catch {
      // xterm.js goes on drawing with the font.
    }
  }

  /** The first time that a character is drawn is slow, so it happens while Python is starting. */
  private rehearse() {
    const letters = Array.from({ length: 94 }, (_, n) => String.fromCharCode(33 + n)).join("");
    const art = "█▀▄░═║╔╗╚╝╡╞─│╭╮╰╯┤├┴▲▼";
    this.terminal.write(`${letters.slice(0, 47)}\r\n${letters.slice(47)}\r\n${art}`);
  }

  private listenToThePointer() {
    const click = (event: MouseEvent, right: boolean) => {
      if (this.area.classList.contains("selecting")) return;
      event.preventDefault();
      const cells = this.area.querySelector(".xterm-screen")!.getBoundingClientRect();
      const x = Math.floor(((event.clientX - cells.x) / cells.width) * this.terminal.cols);
      const y = Math.floor(((event.clientY - cells.y) / cells.height) * this.terminal.rows);
      this.focus();
      this.tell({ type: "click", x, y, right });
    };
    this.area.onmousedown = (event) => event.button === 0 && click(event, false);
    this.area.oncontextmenu = (event) => click(event, true);
    this.area.onwheel = ({ ctrlKey, deltaY }) => {
      const key = deltaY < 0 ? "Wheel up" : "Wheel down";
      if (deltaY && !ctrlKey) this.tell({ type: "key", key, kind: "event" });
    };
  }

  get isPlain() {
    return this.wanted.isPlain;
  }

  set isPlain(isPlain: boolean) {
    this.wanted.isPlain = isPlain;
    document.body.classList.toggle("plain", isPlain);
    element("plain").ariaPressed = String(isPlain);
    this.setUp();
  }

  /** Aim for 100×30 cells. A small window keeps its letters readable, and shows fewer of them. */
  setUp() {
    const { clientWidth, clientHeight } = this.area;
    const sizeFor = (columns: number, rows: number) =>
      Math.min(clientWidth / (0.61 * columns), clientHeight / (1.2 * rows));
    if (clientHeight) {
      const size = Math.max(sizeFor(100, 30), Math.min(14, sizeFor(43, 13)));
      this.terminal.options.fontSize = Math.floor(size);
      this.fit.fit();
    }
    const { cols: columns, rows } = this.terminal;
    this.tell({ type: "screen", columns, rows, plain: this.isPlain });
  }

  focus() {
    element("keys").focus({ preventScroll: true });
  }

  /** It passes over any message that is not for the screen. */
  show(message: FromWorker) {
    if (message.type === "paint") {
      this.terminal.write(message.text, hideTheBunny);
    } else if (message.type === "lines") {
      this.log(message.lines, message.typed);
      hideTheBunny();
    } else if (message.type === "selecting") {
      this.area.classList.toggle("selecting", message.isOn);
    } else if (message.type === "keys") {
      // In Write, Tab goes on to the results unless the game has a use for it.
      this.wanted.tab = "Tab" in message.meanings || !document.body.classList.contains("writing");
      drawKeys(message, (key) => this.tell({ type: "key", key, kind: "event" }));
    } else if (message.type === "copy") {
      void this.copy(message.text);
    }
  }

  private log(lines: string[], typed: string) {
    const log = element("log");
    for (const line of lines) {
      log.appendChild(document.createElement("p")).textContent = line;
    }
    while (log.childElementCount > LONGEST_LOG) log.firstChild!.remove();
    if (element("typed").textContent !== typed) element("typed").textContent = typed;
    log.scrollTop = log.scrollHeight;
  }

  private async copy(text: string) {
    try {
      await navigator.clipboard.writeText(text);
      this.tell({ type: "copied", taken: true });
    } catch {
      this.tell({ type: "copied", taken: false });
    }
  }
}
