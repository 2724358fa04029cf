"""What scripts/test runs: ruff, mypy for each system, and then pytest, which gets the arguments."""

import subprocess
import sys

_PORTABLE = "arcade scripts/launch.py scripts/prepare.py"
_NOT_WINDOWS = "--exclude terminal/windows/(api|console)"
_STEPS = (
    "ruff check .",
    "ruff format --check .",
    f"mypy --platform linux {_NOT_WINDOWS}",
    f"mypy --platform darwin --cache-dir .mypy_cache/darwin {_NOT_WINDOWS} {_PORTABLE}",
    f"mypy --platform win32 --cache-dir .mypy_cache/win32 --exclude terminal/posix {_PORTABLE}",
)

for step in _STEPS:
    if status := subprocess.call([sys.executable, "-m", *step.split()]):
        sys.exit(status)
sys.exit(subprocess.call([sys.executable, "-m", "pytest", *sys.argv[1:]]))
