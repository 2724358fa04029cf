"""What every mode's screen starts from. `page.py` and `lists.py` have two common kinds."""

from dataclasses import dataclass

from arcade.scene import Event, Scene


@dataclass(frozen=True, kw_only=True)
class Screen(Scene):
    """A scene that a key ends. The flow that showed it then looks at which key that was."""

    ended_by: Event = ""
    esc_quits: bool = False

    @property
    def done(self) -> bool:
        return bool(self.ended_by)

    @property
    def needs_latin(self) -> bool:
        return True

    @property
    def said_yes(self) -> bool:
        return self.ended_by in ("y", "Y")
