"""Games with a secret to find."""

from abc import abstractmethod
from typing import ClassVar

from arcade.game import Game
from arcade.scene import Self
from arcade.settings import Flags


class SecretGame(Game):
    """A game of finding an answer, which --secret can set."""

    secret_example: ClassVar[str]
    for_programs: ClassVar[Flags | None] = None  # if a program can play it, the flags that it gets

    @abstractmethod
    def with_secret(self, text: str) -> tuple[Self, int]: ...

    def difficulty(self, seed: str) -> int:
        """Seeds with the same number are equally hard. A match deals only those."""
        return 0


def flags_for_programs(kind: type[Game]) -> Flags | None:
    return kind.for_programs if issubclass(kind, SecretGame) else None
