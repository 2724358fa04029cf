"""The build's uses of Node: its packages, the bundler, and Pyodide as a compiler."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent
MODULES = HERE / "node_modules"


def run(program: str, *arguments: str | Path) -> None:
    found = shutil.which(program)
    if not found:
        sys.exit("Building the web page needs Node 20 or later, with npm: see https://nodejs.org")
    if subprocess.call([found, *arguments], cwd=HERE, stdout=sys.stderr):
        sys.exit(f"The web page was not built, because {program} failed.")


def install() -> None:
    lock = (HERE / "package-lock.json").read_bytes()
    stamp = MODULES / ".installed"
    if not (stamp.exists() and stamp.read_bytes() == lock):
        run("npm", "ci", "--ignore-scripts", "--loglevel=error")  # the linter wants a newer Node
        stamp.write_bytes(lock)


def bundle(folder: Path, *entries: str) -> set[str]:
    """Write each to that folder, with all that it imports. Returns the packages among those."""
    listing = folder / "listing.json"
    run(
        "npx",
        "--no-install",
        "esbuild",
        *entries,
        "--bundle",
        "--minify",
        "--target=es2022",
        "--log-level=warning",
        "--loader:.ttf=dataurl",
        "--external:node:*",  # Pyodide imports these two only under Node
        "--external:ws",
        "--define:import.meta.url='file:///'",
        # Pyodide asks for a module worker, which Chrome will not start from a page on the disk.
        "--define:globalThis.importScripts=undefined",
        f"--outdir={folder}",
        f"--metafile={listing}",
    )
    packages = set()
    for path in json.loads(listing.read_text("utf-8"))["inputs"]:
        if "node_modules/" in path:
            scope, name, *_ = path.rpartition("node_modules/")[2].split("/")
            packages.add(f"{scope}/{name}" if scope.startswith("@") else scope)
    return packages
