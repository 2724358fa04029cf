"""The menu's screen, and choosing a name."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from arcade import scene
from arcade.art import ui
from arcade.contests.dates import TITLES, streak
from arcade.frame import Frame, Prompt, control
from arcade.game import Game
from arcade.games import GAMES
from arcade.games.duel import Duel
from arcade.layout.drawing import Drawing
from arcade.layout.field import Field, is_typing
from arcade.modes.arcade import Arcade
from arcade.modes.launch import kind_for
from arcade.modes.screens import CHOOSE, ListScreen, Page, Screen
from arcade.modes.settings import in_force_for
from arcade.scene import ARROW_FOR, ENTER, ESC, LEFT, LIST_STEPS, RIGHT, Event, Self
from arcade.scores import days, rounds
from arcade.scores.preferences import DEFAULT_NAME, NAME_CELLS, fits, read_name
from arcade.scores.totals import Totals
from arcade.text import UsageError, counted, spelled

DAILY, TOUR, TWISTS_KEY, DUEL, SCORES, NAME, QUIT = "d", "t", "w", "v", "s", "n", "q"
_TITLE = "Pocket Arcade"
_ABOUT_NAMES = "Each name keeps its own scores."
_ROOM = 19  # cells for a best
_NARROW_ROOM = 16
_COLUMNS = ui.Column(), ui.Column(least=8)
_CONTROLS = CHOOSE, control("open", ENTER), control("name", NAME), control("quit", QUIT)


class MenuItem(NamedTuple):
    key: str
    title: str
    blurb: str
    best: str = ""
    progress: str = ""
    below: str = ""  # a line of its own

    def rows(self, is_selected: bool, is_narrow: bool) -> list[ui.Row]:
        label = f"[{self.key}] {self.title}"
        state = ", ".join(filter(None, [self.progress, self.best]))
        said = ", ".join(filter(None, [label, state, self.below, self.blurb]))
        cells = label, _shortened(state, _ROOM)
        if is_narrow and self.best:
            cells = f"{label} {self.progress}".strip(), _shortened(self.best, _NARROW_ROOM)
        row = ui.Row(cells, key=self.key, selected=is_selected, said=said)
        below = ui.Row(("", ""), key=self.key, selected=False, across=self.below)
        return [row, below] if self.below else [row]


def _shortened(best: str, room: int) -> str:
    """Its settings explain a best, so its units give way before they do."""
    score, _, settings = best.partition(" (")
    if not settings:
        return best
    figure = score.split()[0]
    ways = best, f"{figure} ({settings}", f"{figure} ({settings.split(', ')[-1]}"
    return next((way for way in ways if len(way) <= room), f"{figure} (custom)")


def _logo(is_small: bool) -> Drawing:
    small = ui.lettering(17, 3, "ARCADE", size=ui.SMALL, ink="yellow")
    arcade = small if is_small else ui.sprite("things", "arcade", y=3)
    return [*ui.sprite("things", "pocket"), *arcade]


def _banner() -> ui.Part:
    small, _ = ui.sized(_logo, True, width=35, height=7)
    logo = ui.either(small, *ui.sized(_logo, False, width=47, height=7), priority=ui.LARGER_ART)
    games = f"{spelled(len(GAMES)).title()} small games"
    credit = ui.optional(ui.prose(f"{games}, by the Pocket Arcade authors", least=22), ui.LETTERING)
    name = ui.optional(ui.tight_column(logo, credit, gap=(0, 1)), ui.LETTERING)
    return ui.row_or_column(ui.the_bunny("waiting", "pocket").alone, name, gap=3, tight=True)


def _with_banner(part: ui.Part) -> ui.Part:
    return ui.wide_if_short(ui.column(_banner(), part), ui.row(_banner(), part))


@lru_cache(maxsize=16)  # saves two thirds of the time that an arrow key would take
def _body(items: tuple[MenuItem, ...], selected: int) -> ui.Part:
    def rows(is_narrow: bool) -> list[ui.Row]:
        return [row for n, item in enumerate(items) for row in item.rows(n == selected, is_narrow)]

    wide = rows(is_narrow=False)
    games = wide[: len(GAMES)]
    modes = wide[len(GAMES) :]
    modes += [ui.Row(("", ""), selected=False)] * (len(games) - len(modes))  # to keep the two level
    halves = (ui.table(_COLUMNS, each, scrolls=False) for each in (games, modes))
    both = ui.at_least(ui.row(*halves, gap=4), width=70)
    choices = ui.either(ui.table(_COLUMNS, rows(is_narrow=True)), both, priority=ui.DETAIL)
    blurb = ui.undescribed(ui.words(items[selected].blurb, room=36))
    return _with_banner(ui.tight_column(choices, blurb, gap=(0, 2)))


@dataclass(frozen=True)
class Menu(ListScreen[MenuItem]):
    """It ends on an item's key, NAME or QUIT."""

    likely_keys = (scene.DOWN, scene.UP)

    def update(self, event: Event, now: float) -> Self:
        key = str(
            scene.number_key(event) or (event.lower() if scene.is_character(event) else event)
        )
        keys = [item.key for item in self.items]
        if key in LIST_STEPS:
            return replace(self, selected=(self.selected + LIST_STEPS[key]) % len(keys))
        if ARROW_FOR.get(key, key) in (LEFT, RIGHT):  # to the other column
            across = -len(GAMES) if self.selected >= len(GAMES) else len(GAMES)
            return replace(self, selected=min(self.selected + across, len(keys) - 1))
        if key in keys:
            return replace(self, selected=keys.index(key), ended_by=key)
        meanings = {ENTER: keys[self.selected], ESC: QUIT, QUIT: QUIT, NAME: NAME}
        return replace(self, ended_by=meanings.get(key, ""))

    def view(self, now: float) -> Frame:
        body = _body(self.items, self.selected)
        return self.framed(body, _TITLE, "open")._replace(controls=_CONTROLS)


def menu_for(arcade: Arcade, selected: int) -> Menu:
    book = arcade.book
    player = arcade.player
    today = arcade.today()
    totals = [each for each in book.all_totals() if each.player == player]
    kinds = [kind_for(game, arcade.launch.flags) for game in GAMES]
    games = [kind.from_flags(in_force_for(arcade, kind).flags) for kind in kinds]
    day = book.ask(days.on, player, today)
    to_play = "" if day.has_five else ", ".join(TITLES[today.weekday()][day.finished :])
    run = streak(book.ask(days.played, player), today)
    points = book.ask(rounds.best_tour, player, "normal")
    best_tour = f"{points} points" if points else ""
    kept = f"Streak: {run}" if run else ""
    players = arcade.launch.flags.get("players")
    return Menu(
        items=(
            *(game_item(number, game, totals) for number, game in enumerate(games, 1)),
            MenuItem(
                DAILY, "Daily", "The same rounds for everyone today", kept, day.progress, to_play
            ),
            MenuItem(TOUR, "Tour", "Three laps of all six, one score", best=best_tour),
            MenuItem(TWISTS_KEY, "Twists", "Five games, each with a catch"),
            MenuItem(DUEL, "Duel", Duel.blurb),
            MenuItem(SCORES, "Scores", "Bests and history"),
        ),
        player=f"A match for {len(players)}" if players else player,
        selected=selected,
        esc_quits=True,
    )


def game_item(number: int, game: Game, all_totals: Sequence[Totals]) -> MenuItem:
    """Shows the best at the settings in force, or else at the plainest that have one."""
    played = [each for each in all_totals if type(each.game) is type(game)]
    item = MenuItem(str(number), game.title, game.blurb)
    scored = [each for each in played if each.best is not None]
    if not scored:
        return item

    def likeness(each: Totals) -> tuple[bool, int, str]:
        return each.game.settings == game.settings, -len(each.game.changes), each.played_at

    totals = max(scored, key=likeness)
    best = game.count(totals.best or 0)
    words = totals.game.words
    return item._replace(best=f"{best} ({words})" if words else best)


@dataclass(frozen=True)
class NameEntry(Screen):
    player: str
    field: Field = Field()
    complaint: str = ""
    chosen: str = ""

    needs_latin = False

    def may_repeat(self, key: Event) -> bool:
        return is_typing(key)

    def update(self, event: Event, now: float) -> "NameEntry":
        if event == ESC or (event == ENTER and not self.field.text):
            return replace(self, ended_by=ESC)
        if event == ENTER:
            try:
                return replace(self, ended_by=ENTER, chosen=read_name(self.field.text))
            except UsageError as problem:
                return replace(self, complaint=str(problem).capitalize())
        field = self.field.edited(event)
        if not fits(field.text):
            return replace(self, complaint=f"Too long: there is room for {NAME_CELLS}")
        return replace(self, field=field, complaint="", esc_quits=bool(field.text))

    def view(self, now: float) -> Frame:
        question = "Who is playing?"
        name = ui.inked_words(*ui.with_caret("", *self.field), room=NAME_CELLS + 1, left=True)
        box = ui.boxed(name, top=((question, "magenta"),), padding=(2, 1))
        advice = ui.prose(self.complaint, "bold") if self.complaint else ui.prose(_ABOUT_NAMES)
        typed = ui.text_field(ui.described(box, question), "Name: ", *self.field)
        entry = ui.tight_column(typed, ui.at_least(advice, width=36), gap=(0, 1))
        body = _with_banner(entry)
        controls = control("keep", ENTER), control("cancel", ESC)
        return Frame(body, _TITLE, player=self.player, controls=controls)


async def choose_name(arcade: Arcade) -> None:
    old = arcade.player
    new = (await arcade.show(NameEntry(old))).chosen
    if not new:
        return
    played = arcade.book.ask(rounds.count, old) if old == DEFAULT_NAME != new else 0
    if played:
        so_far = ui.prose(f"{counted(played, 'round')} so far went under the name {old}.")
        story = ui.tight_column(ui.prose(f"Hello, {new}!", "bold"), so_far, gap=(0, 1))
        prompt = Prompt("Are those scores yours?", "yn")
        frame = Frame(_with_banner(story), _TITLE, status=new, prompt=prompt)
        answer = await arcade.show(Page(frame, is_strict=True))
        if answer.ended_by == ESC:
            return
        if answer.said_yes:
            arcade.book.hand_over(old, new)
    arcade.rename(new)
