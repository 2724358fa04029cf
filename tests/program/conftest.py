import subprocess

import pytest

from tests.support.x11 import running


@pytest.fixture(scope="session")
def display(need):
    need("Xvfb", "xdotool", "script")
    command = "Xvfb -displayfd 1 -screen 0 1280x800x24 -nolisten tcp -noreset"
    with running(command.split(), stdout=subprocess.PIPE, text=True) as server:
        yield ":" + server.stdout.readline().strip()
