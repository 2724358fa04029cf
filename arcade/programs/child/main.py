"""Where the child process starts."""

import sys
import threading

from arcade.programs import messages
from arcade.programs.child import limits, steadying
from arcade.programs.child.channel import Channel
from arcade.programs.child.runner import Runner
from arcade.programs.child.timing import Timer
from arcade.programs.loader import Loader


def main() -> None:
    limits.set_limits()
    channel = Channel()
    _, path, source, *times = channel.ask(messages.READY)
    sys.dont_write_bytecode = True
    steadying.skip_sleep()
    runner = Runner(channel, Loader(path, source))
    threading.Thread(target=Timer(runner, channel, *times).run, daemon=True).start()
    message: tuple[object, ...] = (messages.READY,)
    while True:
        _, *details = channel.ask(*message)
        limits.end_other_processes()
        message = runner.play(*details)
