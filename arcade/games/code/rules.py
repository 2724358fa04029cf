"""Secret Code's rules."""

from arcade.chance import draw

POLES = 3
CARROTS = 4  # the clicks allowed for a win


def draw_secret(seed: str) -> int:
    """Any position but the first one, all down."""
    return 1 + draw(seed, "secret", 0, 2**POLES - 1)


def was_unlucky(positions: tuple[int, ...]) -> bool:
    """No order of clicks can do better than to try a new position each time."""
    return len(set(positions)) == len(positions)
