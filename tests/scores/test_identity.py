"""A round is one round, through resuming, renaming, exports and a second window."""

import itertools
import json
import time

import pytest

from arcade.contests import tour
from arcade.contests.dates import seeds_of_five
from arcade.game import Deal
from arcade.games.hilo import HiLo
from arcade.scene import ENTER
from arcade.scores.book import Scorebook
from arcade.scores.keeper import ThreadedKeeper
from tests.support.fakes import NOON
from tests.support.helpers import record
from tests.support.scores import exported, locked, opened, saved

SECRETS = {
    "daily": HiLo(1000).deal(Deal(seeds_of_five(NOON.date())[0])).secret,
    "tour --seed k3x9q": HiLo(100).deal(Deal(tour.seed("k3x9q", tour.stage_at(1)))).secret,
}
each_mode = pytest.mark.parametrize("mode", SECRETS)


def win(game, mode):
    return game.type(f"{SECRETS[mode]}\r").wait(1)


@each_mode
@pytest.mark.parametrize("has_ids", [True, False])
def test_an_unfinished_round_and_its_later_self_are_one(sit, run, score_file, mode, has_ids):
    def export(name):
        rows = [row if has_ids else row | {"id": None} for row in exported(run)]
        score_file.with_name(name).write_text(json.dumps(rows))
        return str(score_file.with_name(name))

    sit(mode).type("x50\r").stop()
    early = export("early.json")
    win(sit(mode).press("x"), mode).stop()
    late, [whole] = export("late.json"), exported(run)
    if has_ids:
        assert run("scores", "--import", early).stdout == "Added 0 rounds; 1 already there.\n"
    for files in itertools.permutations([early, late]):
        score_file.unlink()
        for file in [*files, early]:
            assert run("scores", "--import", file).returncode == 0
        assert exported(run) == [whole if has_ids else whole | {"id": None}] and whole["won"]


def test_two_tries_at_a_seed_that_begin_alike_stay_two(run, tmp_path):
    first = record(HiLo(100), 1, False, abandoned=True, practice=True, moves=[50])
    second = record(HiLo(100), 2, practice=True, moves=[50, 7], at="2026-01-01T01:00:00.100+00:00")
    for n, each in enumerate([first, second]):
        (tmp_path / f"{n}.json").write_text(json.dumps([each._asdict()]))
    done = run("scores", "--import", str(tmp_path / "0.json"), str(tmp_path / "1.json"))
    assert done.stdout == "Added 2 rounds.\n"


@pytest.mark.parametrize("order", [1, -1])
def test_exports_from_before_and_after_a_renaming_are_the_named_players(sit, run, tmp_path, order):
    files = [str(tmp_path / name) for name in ("old.csv", "new.csv")]
    sit("code --secret udd").type("n1").stop()
    run("scores", "--output", files[0])
    sit().type("nAna\ry").stop()
    run("scores", "--output", files[1])
    merged = json.loads(run("scores", "--json", *files[::order]).stdout)
    assert [row["player"] for row in merged] == ["Ana"]


@each_mode
@pytest.mark.parametrize("moves", ["50\r", ""])
def test_a_round_in_play_follows_a_renaming_in_another_window(sit, score_file, mode, moves):
    opened(score_file).save(record(HiLo(10), 2, player="Player"))
    first = sit(mode).type("x" + moves)
    sit().type("nAna\ry").stop()
    win(first, mode)
    assert saved(score_file, "player", "won") == [("Ana", True)] * 2
    sit(mode).see("Daily 2 of" if mode == "daily" else "Stage 2 of")


def test_a_round_that_two_windows_resume_gets_a_second_id(sit, score_file):
    sit("daily").type("x500\r").stop()
    [(original,)] = saved(score_file, "id")
    one, other = sit("daily").press("x"), sit("daily").press("x")
    one.type("1\r")
    other.type("2\r3\r")
    [(kept, date), (fresh, none)] = saved(score_file, "id", "daily")
    assert (kept, date, none) == (original, "2026-12-01", None) and fresh not in (None, original)


def test_a_dates_league_ranks_the_try_that_counted(sit, run):
    one, other = sit("daily").press("x"), sit("daily").press("x")
    one.type("500\r")
    win(other, "daily").press(ENTER)
    win(one, "daily")
    [counted] = [row for row in exported(run) if row["daily"]]
    assert f" {counted['skill']} points" in run("scores", "--date", "2026-12-01").stdout


def test_an_unsaved_round_is_tried_again_with_no_key_pressed(score_file):
    book = Scorebook(ThreadedKeeper(str(score_file)))
    with locked(score_file):
        book.save(record(HiLo(100), 5))
        book.keeper.write()
        assert book.keeper.unsaved
    for _ in itertools.takewhile(lambda _: book.keeper.unsaved, range(600)):
        time.sleep(0.05)
    assert saved(score_file, "score") == [(5,)]


def test_scores_says_where_the_file_really_is(run, score_file):
    opened(score_file).save(record(HiLo(100), 5))
    assert run("scores").stderr == f"Kept in {score_file.resolve()}\n"
