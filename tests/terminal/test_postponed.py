import subprocess
import sys


def test_a_postponed_import_costs_nothing_and_still_works():
    program = """
import sys
import arcade.terminal.capabilities, blessed.terminal
print("asyncio" in sys.modules, "ssl" in sys.modules)
loaded = blessed.terminal.asyncio.sleep
import asyncio
print(loaded is asyncio.sleep)
"""
    assert (
        subprocess.check_output([sys.executable, "-c", program], text=True) == "False False\nTrue\n"
    )
