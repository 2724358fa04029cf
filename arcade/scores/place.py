"""Where the score file is. No library chooses, since an update to it could then hide the file."""

import os
import sys


def default_path() -> str:
    def under(folder: str) -> str:
        return os.path.normpath(
            os.path.join(os.path.expanduser(folder), "pocket-arcade", "scores.db")
        )

    chosen = os.environ.get("XDG_DATA_HOME", "").strip()
    system: str = sys.platform
    if system == "win32":
        return under(os.environ.get("LOCALAPPDATA") or "~/AppData/Local")
    if system != "darwin":
        return under(chosen or "~/.local/share")
    # On macOS, some installs of earlier releases followed XDG_DATA_HOME. Their file is still used.
    usual = under("~/Library/Application Support")
    is_elsewhere = chosen and os.path.exists(under(chosen)) and not os.path.exists(usual)
    return under(chosen) if is_elsewhere else usual
