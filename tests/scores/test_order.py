"""No order of import changes a day, a streak, a run or a best."""

import contextlib
import datetime
import itertools
import json

from hypothesis import given, settings
from hypothesis import strategies as st

from arcade.contests import daily, tour
from arcade.contests.dates import seeds_of_five
from arcade.game import Deal
from arcade.games.hilo import HiLo
from arcade.games.shared.coach import best_move
from arcade.scores import days, export, rounds, totals
from arcade.scores.checking import checked
from arcade.scores.file import new_in_memory
from arcade.scores.marks import points_of
from arcade.scores.merging import Merger
from arcade.scores.records import TourName
from tests.support.helpers import record

MONDAYS = [datetime.date(2027, 1, 4), datetime.date(2027, 1, 11)]
TOUR = TourName("2027-01-04T09:00:00.000", "normal", "k3x9q")


def try_at(game, seed, wasted, at, **details):
    """A round that is won by halving, after this many poor guesses."""
    played = game.deal(Deal(seed)).after(range(1, wasted + 1))
    while not played.done:
        played = played.apply(best_move(played.known[-1]))
    moves = list(played.moves)
    return checked(record(game, len(moves), at=at, seed=seed, moves=moves, **details))


def daily_try(date, wasted, time, **details):
    game, seed, _ = daily.rounds_on(date, False, {})[0]
    return try_at(game, seed, wasted, f"{date}T{time}+00:00", daily=str(date), **details)


def test_the_earliest_try_at_a_daily_counts_everywhere(run, sit, clock, score_file, tmp_path):
    noon, later = daily_try(MONDAYS[0], 2, "12:00:00.500"), daily_try(MONDAYS[0], 0, "14:00:00.500")
    assert noon.points < later.points and noon.score > later.score
    files = [tmp_path / "noon.json", tmp_path / "later.json"]
    for file, each in zip(files, [noon, later], strict=True):
        file.write_text("".join(export.as_json([each])))
    clock.set(datetime.datetime(2027, 1, 4, 18, tzinfo=datetime.timezone.utc))
    for order in files, files[::-1]:
        score_file.unlink(missing_ok=True)
        for file in order:
            run("scores", "--import", str(file))
        sit("--name Ana").press("s").click_on("Daily").see(f"{noon.points} points").stop()
        assert f" {noon.points} points" in run("scores", "--date", "2027-01-04").stdout
        assert f"{noon.score} guesses" in run("scores").stdout
        assert len(json.loads(run("scores", "--json").stdout)) == 2


@st.composite
def histories(draw):
    """Three computers' exports. A round may be in several, in any of the states that it was in."""
    files = [[], [], []]
    for number in range(draw(st.integers(1, 7))):
        date, wasted = draw(st.sampled_from(MONDAYS)), draw(st.integers(0, 2))
        time = draw(st.sampled_from(["10:00:00.000", "10:00:00.500", f"1{number}:30:01.250"]))
        at, details = f"{date}T{time}+00:00", {"id": f"r{draw(st.integers(0, 9))}{number}"}
        match draw(st.integers(0, 3)):
            case 0:
                whole = daily_try(date, wasted, time, **details)
            case 1:
                seed = seeds_of_five(date)[0]
                whole = try_at(HiLo(1000), seed, wasted, at, daily=str(date), **details)
            case 2:
                seed = tour.seed(TOUR.seed, tour.stage_at(1))
                whole = try_at(HiLo(100), seed, wasted, at, tour=str(TOUR), stage=1, **details)
            case _:
                whole = try_at(HiLo(1000), f"seed{number}", wasted, at, **details)
        begun = whole._replace(moves=whole.moves[:1], score=1, won=False, abandoned=True)
        states = [
            whole,
            whole._replace(player="Player"),
            checked(begun._replace(finished_at=f"{date}T09:00:00.{number}01+00:00")),
            checked(begun._replace(finished_at=f"{date}T09:59:00.{number}01+00:00")),
            whole._replace(finished_at=f"{date}T00:00:00.000+00:00"),  # as a spreadsheet left it
        ]
        for n in draw(st.sets(st.integers(0, 2), min_size=1)):
            files[n].append(draw(st.sampled_from(states)))
    return files


def standing_after(files):
    with contextlib.closing(new_in_memory()) as db:
        for records in files:
            list(Merger(db).add(records))
        totals.count_all(db)
        found = [sorted(totals.every(db), key=lambda each: each.setup)]
        for player in "Ana", "Player":
            played = [days.on(db, player, date) for date in MONDAYS]
            found += [played, [points_of(day) for day in played], days.played(db, player)]
            found += [
                rounds.stages_played(db, player, TOUR),
                rounds.best_tour(db, player, "normal"),
            ]
        return found


@settings(max_examples=100)
@given(histories())
def test_no_order_of_import_changes_anything_that_counts(files):
    first, *others = map(standing_after, itertools.permutations(files))
    assert all(each == first for each in others)
