"""A setting is declared once. Its flag, help, row in Settings and words in a best all follow."""

import dataclasses
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from arcade.text import UsageError, nearest, quoted, read_number

T = TypeVar("T")

Flags = Mapping[str, Any]  # the settings that were given, by name


class Values(NamedTuple):
    """What a setting can be."""

    metavar: str = ""
    read: Callable[[str], Any] | None = None  # raises UsageError; None for a switch
    described: str = ""  # "3 to 8"
    show: Callable[[Any], str] = str
    allows: Callable[[Any], bool] = lambda _: True
    steps: Sequence[Any] = ()  # what Left and Right go through, in its row in Settings
    write: Callable[[Any], str] | None = None  # as a flag takes it, if `str` will not do
    is_typed: bool = False  # whether that row takes text


SWITCH = Values(show=lambda is_on: "on" if is_on else "off", steps=(False, True))


def one_of(metavar: str, names: Sequence[str]) -> Values:
    """The values of a setting that is one of these words. `metavar` stands for it in --help."""

    def read(text: str) -> str:
        choice = text.strip().lower()
        for name in names:
            if name.lower() == choice:
                return name
        raise UsageError(f"{quoted(text)} is not one of {', '.join(names)}{nearest(choice, names)}")

    described = f"{', '.join(names[:-1])} or {names[-1]}"
    return Values(metavar, read, described, allows=names.__contains__, steps=names)


def number(least: int, most: int, steps: Sequence[int] = ()) -> Values:
    """The values of a setting that is a whole number."""
    return Values(
        "N",
        lambda text: read_number(text, least, most),
        f"{least} to {most:,}",
        allows=lambda value: least <= value <= most,
        steps=steps or range(least, most + 1),
        is_typed=bool(steps),
    )


class Setting(NamedTuple):
    name: str
    meaning: str
    values: Values = SWITCH
    label: str = ""  # of its row in Settings
    default: Any = None
    unset: str = ""  # what the default means, if it is not one of the values
    words: str = ""  # shown beside a best score; {} is the value
    scored: bool = True  # whether each of its values has a best score of its own
    has_row: bool = True  # in Settings
    replaces: tuple[str, ...] = ()  # flags that a choice in its row does away with

    @property
    def flag(self) -> str:
        return "--" + self.name.replace("_", "-")

    def read(self, text: str) -> Any:
        """Raises UsageError, naming the flag."""
        try:
            return self.values.read(text) if self.values.read else True
        except UsageError as problem:
            raise UsageError(f"{self.flag}: {problem}") from None

    def show(self, value: Any) -> str:
        return self.unset if self.unset and value == self.default else self.values.show(value)

    def allows(self, value: object) -> bool:
        """Whether a value from a file is one that this setting could have."""
        kinds = (int, float) if isinstance(self.default, float) else (type(self.default),)
        return type(value) in kinds and (value == self.default or self.values.allows(value))


def setting(default: T, label: str, meaning: str, values: Values = SWITCH, **more: Any) -> T:
    """A field of a game, with a flag and a row in Settings. `more` is any of Setting's fields."""
    declared = Setting("", meaning, values, label=label, **more)
    return dataclasses.field(default=default, metadata={Setting: declared})


@lru_cache(maxsize=16)  # saves a tenth of the time of an import
def settings_of(game: type) -> tuple[Setting, ...]:
    """A game that inherits a setting may give it another default, and keeps the rest."""
    declared = {}
    for base in reversed(game.__mro__):
        for field in dataclasses.fields(base) if dataclasses.is_dataclass(base) else ():
            if Setting in field.metadata and field.name not in getattr(game, "refuses", ()):
                declared[field.name] = field.metadata[Setting]._replace(name=field.name)
    return tuple(each._replace(default=getattr(game, name)) for name, each in declared.items())
