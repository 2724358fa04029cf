// Runs bytecode.py in Pyodide's own Python, in the folder that is given.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const python = await loadPyodide();
python.mountNodeFS("/work", process.argv[2]);
python.FS.chdir("/work");
python.runPython(readFileSync(new URL("bytecode.py", import.meta.url), "utf8"));
