/** Write: the author's files, the editor, and a worker of its own in which their code runs. */

import { Editor } from "./editor";
import * as files from "./files";
import type { FromWorker, ToWorker } from "./messages";
import { carried, download, element, notify, onFile } from "./page";
import { Python } from "./python";
import type { Screen } from "./screen";

const PATIENCE = 5000; // ms; Python stops a loop sooner than this, and knows its line
const STUCK =
  "Your code was stopped, because one step of it took too long. " +
  "Look for a very large number or list, mend it, and press Run.";

export class Write {
  isOpen = false;
  private readonly starters = JSON.parse(carried("starters")) as files.File[];
  private readonly editor = new Editor((text) => this.edited({ text }));
  private file = files.read() ?? files.add(this.starters[0]!);
  private python?: Python;
  private watchdog = 0;
  private busySince = Infinity;
  private isChecking = false;

  constructor(private readonly screen: Screen) {
    const [starters, own, plays] = ["new", "files", "plays"].map(element<HTMLSelectElement>);
    starters!.onchange = () => {
      const starter = this.starters.find(({ name }) => name === starters!.value)!;
      starters!.value = "";
      this.choose(files.add(starter));
      this.editor.focus();
    };
    own!.onfocus = () => this.listFiles();
    own!.onchange = () => this.choose(files.read(own!.value) ?? this.file);
    plays!.onchange = () => {
      this.edited({ plays: plays!.value });
      this.choose(this.file);
    };
    element("run").onclick = () => this.runAndPlay();
    element("check").onclick = () => this.run("check");
    element("download").onclick = () => download(this.file.name, this.file.text);
    onFile("open", 1, (name, data) => this.started().tell({ type: "open", name, data }));
    addEventListener("keydown", (event) => this.onShortcut(event), { capture: true });
    addEventListener("storage", () => this.followOtherTabs());
  }

  open() {
    this.isOpen = true;
    this.choose(files.read(this.file.name) ?? this.file);
    this.editor.focus();
  }

  close() {
    this.isOpen = false;
    this.stop();
  }

  tell(message: ToWorker) {
    this.python?.tell(message);
  }

  private onShortcut(event: KeyboardEvent) {
    const key = this.isOpen && (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
    if (key !== "s" && key !== "enter") return;
    event.preventDefault();
    event.stopPropagation();
    if (key === "s") this.run("run");
    else this.runAndPlay();
  }

  private choose(file: files.File) {
    this.file = file;
    files.write(file);
    this.editor.show(file.name, file.text);
    this.listFiles();
    this.run("run");
  }

  private listFiles() {
    const { name, plays } = this.file;
    const options = files.names().map((each) => new Option(each, each, false, each === name));
    element("files").replaceChildren(...options);
    element<HTMLSelectElement>("plays").value = plays;
    document.body.classList.toggle("program", Boolean(plays));
  }

  private edited(change: Partial<files.File>) {
    // A tab that was asleep may have missed another's typing. Then both texts are kept.
    const isBehind = files.read(this.file.name)?.text !== this.file.text;
    this.file = { ...this.file, ...change };
    if (isBehind) {
      const { name } = files.add(this.file);
      notify(`Another tab has changed ${this.file.name}, so this one goes on in ${name}.`);
      this.file.name = name;
      this.editor.name = name;
    }
    files.write(this.file);
    if (isBehind) this.listFiles();
  }

  private followOtherTabs() {
    const latest = files.read(this.file.name);
    if (latest && latest.text !== this.file.text && !document.hasFocus()) {
      this.file = latest;
      this.editor.show(latest.name, latest.text);
    }
  }

  private runAndPlay(plays?: string) {
    this.run("run", plays);
    this.screen.focus();
  }

  private run(type: "run" | "check", plays = this.file.plays) {
    if (performance.now() - this.busySince > 1000) this.stop(); // it is still on the old code
    this.isChecking = type === "check";
    this.report(this.isChecking ? "Checking every secret… Run stops it." : "");
    document.body.classList.toggle("checking", this.isChecking);
    this.started().tell({ type, name: this.file.name, text: this.file.text, plays });
  }

  private started(): Python {
    if (!this.python) {
      this.python = new Python("author", (message) => this.hear(message));
      document.body.classList.add("starting");
      this.screen.setUp();
    }
    return this.python;
  }

  private stop() {
    clearTimeout(this.watchdog);
    this.busySince = Infinity;
    this.python?.end();
    this.python = undefined;
  }

  private giveUp(sentence: string) {
    this.stop();
    this.screen.show({ type: "paint", text: "\x1b[0m\x1b[2J" });
    this.report(sentence);
  }

  private report(text: string, watch = "") {
    element("report").textContent = text;
    element("watch").hidden = !watch;
    element("watch").onclick = () => this.runAndPlay(watch);
  }

  private hear(message: FromWorker) {
    this.screen.show(message);
    if (message.type === "busy") {
      clearTimeout(this.watchdog);
      this.watchdog = setTimeout(() => this.giveUp(STUCK), PATIENCE);
      this.busySince = Math.min(this.busySince, performance.now());
    } else if (message.type === "idle") {
      clearTimeout(this.watchdog);
      this.busySince = Infinity;
    } else if (message.type === "checked") {
      this.report(message.text, message.watch);
      this.editor.mark(message);
    } else if (message.type === "ran" && !this.isChecking) {
      this.report(message.printed.join("\n"));
      this.editor.mark(message);
    } else if (message.type === "opened") {
      this.choose(files.add({ name: message.name, text: message.text, plays: message.plays }));
    } else if (message.type === "notice") {
      notify(message.text);
    } else if (message.type === "failed") {
      this.giveUp(`Python stopped, so press Run to start it again.\n${message.text.slice(-300)}`);
    }
  }
}
