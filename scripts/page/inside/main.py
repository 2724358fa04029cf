"""Where a worker starts."""

import gc
import sys

from arcade.games.commandlines import INSTALLED
from scripts.page.inside.console import Post
from scripts.page.inside.session import Session


def start(role: str, post: Post) -> Session:
    """Each role imports only its own half."""
    sys.argv = [INSTALLED]
    gc.disable()  # for the same reasons as in `arcade/__main__.py`
    if role == "player":
        from scripts.page.inside.player import Player as kind
    else:
        from scripts.page.inside.author import Author as kind  # type: ignore[assignment]
    gc.freeze()
    gc.enable()
    return kind(post)
