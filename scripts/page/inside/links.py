"""A link's fragment, such as `game=hilo&max=100`, as a command line, and the way back."""

import shlex
from urllib.parse import parse_qsl, quote

from arcade.games.commandlines import INSTALLED
from arcade.modes.launch import TIMING, Launch
from arcade.settings import settings_of
from arcade.text import UsageError, listed, quoted

_LONGEST = 1000  # characters
_MODES = "daily", "tour"


def launch_for(link: str) -> Launch:
    """Raises UsageError. Anybody can send a link, so it may give far less than a command may."""
    if not link:
        return Launch(None, {})
    from arcade.cli import flags, parser  # the menu need not wait for every game

    if len(link) > _LONGEST:
        raise UsageError(f"it is over the limit of {_LONGEST:,} characters")
    pairs = parse_qsl(link, keep_blank_values=True)
    given = {name.lower(): value for name, value in pairs}
    if len(given) < len(pairs):
        raise UsageError("it gives something twice")
    words = []
    allowed = ["game", "plain"]
    if "game" in given:
        game = given.pop("game").lower()
        games = [*flags.PLAYABLE, *_MODES]
        if game not in games:
            raise UsageError(f"no game is called {quoted(game)}; choose from {', '.join(games)}")
        kind = flags.PLAYABLE.get(game)
        own = [each.flag for each in settings_of(kind)] if kind else []
        offered = [*own, "--twist", "--seed", "--date", *(each.flag for each in TIMING)]
        allowed += [flag[2:] for flag in flags.taken_by(game, kind) if flag in offered]
        words.append(game)
    for name, value in given.items():
        if name not in allowed:
            raise UsageError(f"it may give {listed(allowed)}, but not {quoted(name)}")
        words.append(f"--{name}={value}" if value else f"--{name}")
    try:
        return parser.parse(words)
    except UsageError as problem:
        raise UsageError(str(problem).replace("--", "")) from None


def as_link(line: str, address: str) -> str:
    """A shared line, with a link in its place if it is a command."""
    if not line.startswith(f"{INSTALLED} "):
        return line
    _, game, *words = shlex.split(line)
    link = f"{address}#game={game}"
    for word in words:
        is_a_flag = word.startswith("--")
        link += f"&{quote(word[2:], safe='=')}" if is_a_flag else f"={quote(word, safe='')}"
    return link
