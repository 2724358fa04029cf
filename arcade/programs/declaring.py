"""Finding the game in an author's file, and filling in what the file leaves unsaid."""

import inspect
from collections.abc import Collection
from types import ModuleType
from typing import Any, cast

from arcade.game import Deal, Game, Round
from arcade.games.mistakes import GameMistake, check_declaration, is_plain, sentence
from arcade.games.shared.scoring import is_for_points
from arcade.programs.loader import MODULE
from arcade.settings import Values, settings_of
from arcade.text import UsageError, quoted

# What a round's class may say in a game's place.
_DECLARED = "name", "title", "blurb", "controls", "units", "more_is_better", "rules", "idea", "par"
_HOW_TO_BEGIN = "start with `from arcade.kit import Round`, and then `class Mine(Round):`"


def game_in(module: ModuleType) -> type[Game]:
    """Its last Game, or else one that deals its last Round. Raises UsageError."""
    if game := _last_class(module, Game):
        return cast(type[Game], game)
    if kind := _last_class(module, Round):
        return _game_for(kind)
    advice = "put GAME --bot before it" if "play" in vars(module) else _HOW_TO_BEGIN
    raise UsageError(sentence(str(module.__file__), None, f"no class in it is a Round; {advice}"))


def _last_class(module: ModuleType, base: type) -> Any:
    classes = [each for each in vars(module).values() if isinstance(each, type)]
    own = [each for each in classes if issubclass(each, base) and each.__module__ == MODULE]
    return own[-1] if own else None


def _game_for(kind: type[Round]) -> type[Game]:
    """It has the round's name and place, so that its mistakes are traced to that class."""

    def deal(game: Game, deal: Deal) -> Round:
        try:
            inspect.signature(kind).bind()
        except TypeError:
            raise GameMistake(
                kind, "must be made with no arguments, unless a Game deals it"
            ) from None
        return kind()

    fields = getattr(kind, "__dataclass_fields__", ())
    members: dict[str, Any] = {"deal": deal}
    for name in ("__module__", "__qualname__", "__firstlineno__", *_DECLARED):
        if hasattr(kind, name) and name not in fields:
            value = getattr(kind, name)
            members[name] = getattr(kind(), name) if isinstance(value, property) else value
    if not (kind.__doc__ or "").startswith(f"{kind.__name__}("):  # as `dataclass` writes one
        members["__doc__"] = kind.__doc__
    return type(kind.__name__, (Game,), members)


def check_names(kind: type[Game], taken: Collection[str], flags: Collection[str]) -> None:
    """It may not have a name that is `taken`, nor a setting with one of these flags."""
    check_declaration(kind)
    is_a_word = f"a{kind.name}".replace("-", "_").isidentifier() and 1 <= len(kind.name) <= 40
    if kind.name.lower() in taken or not is_a_word:
        raise GameMistake(kind, f"cannot be called {quoted(kind.name)}; give it another `name`")
    for each in settings_of(kind):
        if each.flag in flags or hasattr(Game, each.name):
            raise GameMistake(kind, f"cannot have a setting called `{each.name}`")
        if not (
            is_plain(each.default) and type(each.meaning) is str and type(each.values) is Values
        ):
            example = 'setting(3, "Dots", "how many", number(1, 9))'
            raise GameMistake(kind, f"needs `{each.name}` to be like `{example}`")


def decide_the_scoring(kind: type[Game], first: Round) -> None:
    """Points are better high, and anything else low, unless the author has said."""

    def is_declared(name: str) -> bool:
        return any(name in vars(base) for base in kind.__mro__ if base is not Game)

    is_points = is_for_points(first)
    if not is_declared("more_is_better"):
        kind.more_is_better = bool(getattr(first, "more_is_better", is_points))
    if is_points and not is_declared("units"):
        kind.units = "point", "points"
