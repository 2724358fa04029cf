"""What scripts/test runs: ruff, mypy and then pytest, which gets the arguments."""

import subprocess
import sys

for step in ("ruff check .", "ruff format --check .", "mypy"):
    if status := subprocess.call([sys.executable, "-m", *step.split()]):
        sys.exit(status)
sys.exit(subprocess.call([sys.executable, "-m", "pytest", *sys.argv[1:]]))
