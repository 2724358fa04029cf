"""ASCII Bop-it: press the key for an ASCII code."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from arcade.art import ui
from arcade.frame import Cramped, key_name
from arcade.games.bopit.game import BopIt
from arcade.games.bopit.keysets import KEYSETS, spoken_name
from arcade.games.bopit.round import Answer, BopItRound, Moment
from arcade.games.shared.codetable import CodeTable, ascii_table, code
from arcade.kit import Deal, Frame, control, one_of, setting
from arcade.scene import Event, Self
from arcade.settings import SWITCH, Flags
from arcade.text import UsageError, spelled

_LANDMARKS = " 0Aa"
_COPIES_IF_MISSED = 12
_COPIES_IF_SLOW = 4
_COMES_BACK_AFTER = 2  # other prompts


def explain(key: str, base: str, name: Callable[[str], str] = key_name) -> str:
    """`a is 97, so 109 is 12 after it.` It counts from the nearest landmark of its kind."""
    behind = max(mark for mark in _LANDMARKS if mark <= key)
    nearest = min(_LANDMARKS, key=lambda mark: abs(ord(mark) - ord(key)))
    landmark = behind if key.isalnum() else nearest
    known = f"{name(landmark)} is {code(landmark, base)}"
    distance = ord(key) - ord(landmark)
    if not distance:
        return f"{known}: a landmark worth knowing by heart."
    way = "after" if distance > 0 else "before"
    return f"{known}, so {code(key, base)} is {spelled(abs(distance))} {way} it."


def drill(keys: str, history: Iterable[Any]) -> str:
    """The keys, with more copies of those that were last missed, and of the slowest quarter.

    The history has the newest round first.
    """
    missed: dict[str, bool] = {}
    times: dict[str, list[float]] = defaultdict(list)
    for moves in history:
        for move in filter(None, map(Answer.read, reversed(moves))):
            if len(move.wanted) == 1 and move.wanted in keys:
                missed.setdefault(move.wanted, move.pressed != move.wanted)
                times[move.wanted].append(move.seconds)
    by_speed = sorted(times, key=lambda key: -sum(times[key]) / len(times[key]))
    answered = [key for key in by_speed if not missed[key]]
    slow = answered[: (len(answered) + 3) // 4]
    copies = {key: _COPIES_IF_MISSED for key in missed if missed[key]}
    copies |= dict.fromkeys(slow, _COPIES_IF_SLOW)
    return "".join(key * copies.get(key, 1) for key in keys)


@dataclass(frozen=True, kw_only=True)
class AsciiRound(BopItRound):
    base: str
    shows_table: bool
    owed: tuple[tuple[int, str], ...] = ()  # missed keys, each with the prompt that it is due at

    def is_hit(self, answer: Answer) -> bool:
        return answer.pressed == answer.wanted

    def meant(self, key: Event) -> Event:
        return key

    def scored(self, answer: Answer) -> Self:
        after = super().scored(answer)
        owed = [(due, key) for due, key in self.owed if key != answer.wanted]
        if not self.is_hit(answer):
            owed.append((after.prompts_past + _COMES_BACK_AFTER, answer.wanted))
        return replace(after, owed=tuple(owed)) if owed or self.owed else after

    def next_key(self) -> str:
        for due, key in self.owed:
            if due <= self.prompts_past and key.lower() != self.wanted.lower():
                return key
        return super().next_key()

    @property
    def _table(self) -> CodeTable:
        return CodeTable("".join(dict.fromkeys(self.keys)), self.base)

    def prompt(self) -> tuple[str, str]:
        number = code(self.wanted, self.base)
        return number, f"Push {number}"

    def spoken_prompt(self) -> str:
        return self.prompt()[1]

    def correction(self, key: str) -> str:
        return f"{code(key, self.base)} is {key_name(key)}"

    def arranged(self, moment: Moment) -> Frame:
        room_for = "0x88" if self.base == "hex" else "888"
        sizes = ui.figures(moment.large, "plain", room_for)
        large = ui.either(ui.NOTHING, *sizes, priority=ui.LETTERING)
        asked = ui.tight_column(large, ui.words(moment.words, "bold", room=9))
        bunny = moment.bunny
        track = self._track()
        if not self.shows_table:
            beside = ui.at_least(ui.row(bunny, asked, track), width=100)
            above = ui.row_or_column(bunny, ui.around(asked, ui.Margins(top=1, bottom=1)), gap=1)
            board = ui.either(ui.row(above, track), beside, priority=ui.DETAIL)
            return Frame(ui.column(board, moment.bar))
        bare, table = ascii_table(self._table, moment.is_lit)
        board = ui.either(
            ui.row(ui.row_or_column(ui.row_or_column(bunny, asked, gap=1), table), track, gap=1),
            ui.at_least(ui.row(bunny, ui.column(asked, table), track), width=140, height=30),
            priority=ui.DETAIL,
        )
        body = ui.column(board, moment.bar)
        return Frame(body, cramped=Cramped(moment.headline, bare, moment.bar))

    def why_it_ended(self) -> str:
        if not self.done:
            return ""
        wanted, pressed, _ = self.moves[-1]
        hit = " " + ui.unbroken(f"You hit {key_name(pressed)}.") if pressed else ""
        return f"{ui.unbroken(self.correction(wanted))}.{hit}"

    def result(self, heading: ui.Part, bunny: ui.Part, cheer: ui.Part) -> ui.Part:
        wanted, pressed, _ = self.moves[-1]
        mistake = self.mistake(lambda key: f"{key_name(key)} ({code(key, self.base)})")
        spoken = self.mistake(lambda key: f"{spoken_name(key)}, code {code(key, self.base)}")
        is_wrong_case = pressed == wanted.swapcase()
        about_case = "Right letter, wrong case. Is Caps Lock on?" if is_wrong_case else ""
        slip = ui.prose(f" {mistake}", lead=ui.unbroken(self.cause), left=True)
        why = ui.prose(explain(wanted, self.base), left=True)
        story = ui.left_column(
            cheer,
            ui.described(slip, f"{self.cause}. {spoken}".replace("\xa0", " ")),
            ui.described(why, explain(wanted, self.base, spoken_name)),
            ui.prose(about_case, left=True),
            ui.prose(self.reactions, left=True),
        )
        _, table = ascii_table(self._table._replace(wanted=wanted, pressed=pressed or ""))
        lesson = ui.row_or_column(story, ui.optional(table, ui.DETAIL))
        return ui.column(heading, ui.row(lesson, bunny, gap=1))


@dataclass(frozen=True)
class AsciiBopIt(BopIt):
    """It starts slower than Bop-it, since a code takes longer to read than a key."""

    name = "ascii"
    title = "ASCII Bop-it"
    blurb = "See a code, hit its key"
    controls = (control("Hit its key, in its case"),)

    start_time: float = 8.0
    min_time: float = 1.5
    keys: str = KEYSETS["A-z"]
    base: str = setting(
        "dec", "Codes", "how codes are written", one_of("BASE", ("dec", "hex")), words="{}"
    )
    no_table: bool = setting(
        False,
        "Table",
        "play from memory, with no table",
        SWITCH._replace(show=lambda hidden: "off" if hidden else "on"),
        words="no table",
    )
    missed: bool = setting(
        False, "Drill", "drill the codes that you got wrong or answered slowest", scored=False
    )

    @classmethod
    def from_flags(cls, flags: Flags) -> "AsciiBopIt":
        if not flags.get("keys", "").isascii():
            raise UsageError("--keys: ASCII Bop-it takes only ASCII characters")
        return super().from_flags(flags)

    @property
    def idea(self) -> str:
        drill = " This is a drill, and sets no best." if self.missed else ""
        return (
            "A code appears. Hit its key before the bar drains. Case matters.\n\n"
            f"{self.about_slips}{drill}"
        )

    @property
    def rules(self) -> str:
        source = "Work out its key from memory" if self.no_table else "Find its key in the table"
        landmarks = "0x41 is A and 0x61 is a" if self.base == "hex" else "65 is A and 97 is a"
        ending = "A pause skips a code, so a round paused twice sets no best."
        if self.missed:
            ending = (
                "This is a drill, and sets no best: any code that you have missed comes up more."
            )
        return (
            f"An ASCII code appears. {source}, and hit it before the bar drains.\n\n"
            f"Case matters: {landmarks}.\n\n{self.about_time}\n\n"
            f"{self.about_slips} {ending}"
        )

    @property
    def lines_by_ear(self) -> Sequence[str]:
        table = CodeTable(self.keys, self.base).in_words()
        told = () if self.no_table else ("Here is the table. In play, Ctrl-L tells it.", *table)
        return *super().lines_by_ear, *told

    @property
    def is_a_drill(self) -> bool:
        return self.missed

    def picture(self) -> ui.Part:
        number = "41" if self.base == "hex" else "65"
        codes = ui.figures(number, "magenta", "88")
        keys = ui.figures("A", "plain", "A")
        arrow = ui.words("▼", "magenta")
        pairs = (
            ui.tight_column(code, arrow, key)
            for code, key in zip(codes, (keys[0], *keys), strict=False)
        )
        abreast = ui.tight_row(codes[0], ui.words("►", "magenta"), keys[0])
        return ui.undescribed(ui.either(ui.NOTHING, abreast, *pairs, priority=ui.CREATURE))

    def deal(self, deal: Deal) -> BopItRound:
        played = self._round(AsciiRound, deal, base=self.base, shows_table=not self.no_table)
        return replace(played, keys=drill(self.keys, deal.history))
