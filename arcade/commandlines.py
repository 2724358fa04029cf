"""Command lines to show to a player, who can type them into any shell."""

import os
import re
import shlex
from collections.abc import Sequence

from arcade.game import Game
from arcade.settings import Flags, settings_of


def game_words(game: Game, unless: Flags) -> list[str]:
    """Its name, and its flags but for those that `unless` takes for granted."""
    words, changes = [game.name, "--twist"] if game.is_twist else [game.name], game.changes
    for each in settings_of(type(game)):
        if each.name in changes and changes[each.name] != unless.get(each.name):
            value = [(each.values.write or str)(changes[each.name])] if each.values.read else []
            words += [each.flag, *value]
    return words


def command_line(words: Sequence[str]) -> str:
    """Double quotes where they will do, since every shell has those."""

    def quoted(word: str) -> str:
        if not re.fullmatch(r"[\w .:/-]+" if os.sep == "/" else r"[\w .:/\\~-]+", word):
            return shlex.quote(word)
        return f'"{word}"' if " " in word else word

    return " ".join(["pocket-arcade", *map(quoted, words)])
