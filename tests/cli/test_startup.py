import subprocess
import sys


def test_an_import_that_is_put_off_costs_nothing_and_still_works():
    program = """
import gc, sys
from arcade.cli import startup
blessed = startup.load("blessed.terminal")
print("asyncio" in sys.modules, "ssl" in sys.modules, gc.isenabled())
loaded = blessed.asyncio.sleep
import asyncio
print(loaded is asyncio.sleep)
"""
    output = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert output == "False False True\nTrue\n"
