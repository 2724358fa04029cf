"""The page's own checks, and the command that builds it."""

import json
import subprocess
import sys

import pytest

from tests.support.authors import ROOT

PAGE = ROOT / "scripts/page"


@pytest.mark.xdist_group("page")
def test_the_pages_code_passes_its_type_checker_and_linter(site):
    done = subprocess.run(["npm", "run", "check"], cwd=PAGE, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_lock_file_names_no_registry():
    packages = json.loads((PAGE / "package-lock.json").read_text(encoding="utf-8"))["packages"]
    assert len(packages) > 50 and not any("resolved" in each for each in packages.values())


def test_with_no_node_the_build_says_so(need, tmp_path):
    need()
    command = [sys.executable, "-m", "scripts.page", "build"]
    done = subprocess.run(command, cwd=ROOT, env={"PATH": str(tmp_path)}, capture_output=True)
    assert done.returncode == 1 and b"needs Node" in done.stderr
