"""The real program, with its first seed and its date fixed. Takes those, then its arguments.

Rounds under --seed or --date are practice and say so. These look like ordinary play.
"""

import datetime
import sys
from unittest.mock import patch

from arcade.__main__ import main

seed, noon = sys.argv.pop(1), datetime.datetime.fromisoformat(f"{sys.argv.pop(1)} 12").astimezone()
with (
    patch("arcade.chance.fresh_seed", lambda: seed),
    patch("arcade.terminal.clock.Clock.wall", lambda _: noon),
):
    sys.exit(main())
