"""Which of the two ways to show frames the player asked for."""

from arcade.terminal.console import Display
from arcade.terminal.fullscreen import FullScreen
from arcade.terminal.sequences import Sequences


def display_for(sequences: Sequences, charset: str | None, plain: bool) -> Display:
    if plain:
        from arcade.terminal.plain import PlainLines  # only now, so that the menu comes up sooner

        return PlainLines()
    return FullScreen(sequences, charset)
