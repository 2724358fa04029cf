import subprocess
import sys

PROGRAM = """
import gc, sys
from arcade.cli import startup
startup.load("arcade.cli.play")
sys.modules["arcade.terminal.sequences"].Sequences()
print([name for name in startup._PUT_OFF if name in sys.modules], gc.isenabled())
from arcade import text
print(text.width("\\u540d"), "wcwidth" in sys.modules)
"""


def test_an_import_that_is_put_off_costs_nothing_and_still_works():
    assert (
        subprocess.check_output([sys.executable, "-c", PROGRAM], text=True) == "[] True\n2 True\n"
    )
