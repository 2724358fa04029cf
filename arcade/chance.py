"""Seeded draws. Changing anything here changes what every seed plays.

Each draw has a label and an index of its own, and does not depend on the draws before it. So
adding a draw for a new joke cannot change a secret. We use SHA-256 because `random` may give
other numbers in another Python.
"""

import hashlib
import itertools
import os
from collections.abc import Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")

_LETTERS = "abcdefghjkmnpqrstuvwxyz"  # no i, l or o: seeds get read aloud and retyped
_SYMBOLS = _LETTERS + "23456789"


def draw(seed: str, label: str, index: int, n: int) -> int:
    """A number from 0 to n - 1. The hash is so large that each is equally likely."""
    digest = hashlib.sha256(f"{seed}\0{label}\0{index}".encode()).digest()
    return int.from_bytes(digest, "big") % n


def pick(seed: str, label: str, index: int, choices: Sequence[T]) -> T:
    """One of the choices. The same seed, label and index always give the same one."""
    return choices[draw(seed, label, index, len(choices))]


def draw_secret(seed: str, most: int) -> int:
    """From 1 to `most`."""
    return 1 + draw(seed, "secret", index=0, n=most)


def derive_seed(source: str, index: int) -> str:
    """Five characters. The first is a letter, so no spreadsheet reads a seed as a number."""
    alphabets = [_LETTERS] + [_SYMBOLS] * 4
    return "".join(pick(source, f"seed {n}", index, each) for n, each in enumerate(alphabets))


def round_seed(first: str, number: int) -> str:
    """The seed of each round that is played after the first, counting the first as 0."""
    return derive_seed(first, number) if number else first


def fresh_seed() -> str:
    return derive_seed(os.urandom(16).hex(), 0)


def round_seeds(first: str | None) -> Iterator[str]:
    first = first or fresh_seed()
    return (round_seed(first, number) for number in itertools.count())
