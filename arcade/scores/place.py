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
    usual = under("~/Library/Application Support")
    return under(chosen) if chosen and not os.path.exists(usual) else usual
