import datetime
import json
import re
from collections import Counter
from itertools import pairwise
from pathlib import Path

import pytest

from arcade.chance import fresh_seed, round_seed
from arcade.contests.dates import seeds_of_five
from arcade.game import Deal
from arcade.games.bopit.round import BopItRound
from tests.support.helpers import deal, round_of

CATALOGUE = json.loads((Path(__file__).parent / "data" / "seeds.json").read_text())


def prompts(scene, count):
    for _ in range(count):
        yield scene.wanted
        scene = scene.update(scene.wanted, 0)


def played(command, seed):
    game, scene = deal(command, seed=seed)
    if isinstance(scene, BopItRound):
        return "".join(prompts(scene, 12))
    return [game.words, scene.secret]


@pytest.mark.parametrize("command", CATALOGUE["rounds"])
def test_seeds_play_what_they_always_have(command):
    expected = CATALOGUE["rounds"][command]
    assert {seed: played(command, seed) for seed in expected} == expected


def test_derived_seeds_are_what_they_always_have_been():
    assert [round_seed("k3x9q", n) for n in range(4)] == CATALOGUE["sitting"]
    assert [seeds_of_five(datetime.date(2026, 12, 1))[n] for n in range(4)] == CATALOGUE["daily"]


def test_fresh_seeds_are_short_and_differ():
    seeds = {fresh_seed() for _ in range(20)}
    assert len(seeds) > 15 and all(re.fullmatch("[a-z][a-z2-9]{4}", seed) for seed in seeds)


def assert_even(draws, expected):
    counts = Counter(draws)
    assert set(counts) == set(expected)
    mean, freedom = counts.total() / len(counts), len(counts) - 1
    chi_squared = sum((count - mean) ** 2 / mean for count in counts.values())
    assert chi_squared < freedom + 4 * (2 * freedom) ** 0.5


SEEDS = [str(n) for n in range(2000)]


def test_ranges_are_even():
    assert_even((deal("hilo", seed=seed)[0].max for seed in SEEDS), [10, 100, 1000])


@pytest.mark.parametrize(
    ("command", "secrets"),
    [
        ("hilo --max 10", range(1, 11)),
        ("warmer --level easy", range(1, 51)),
        ("code", range(1, 8)),
        ("cracker", range(1, 63)),
    ],
)
def test_secrets_are_even(command, secrets):
    game, _ = deal(command)
    assert_even((game.deal(Deal(seed)).secret for seed in SEEDS), secrets)


@pytest.mark.parametrize(("game", "codes"), [("bopit", range(97, 123)), ("ascii", range(65, 123))])
def test_keys_are_even_and_never_come_twice_running(game, codes):
    keys = list(prompts(round_of(f"{game} --countdown 0"), 4000))
    assert_even(map(ord, keys), codes)
    assert all(a.lower() != b.lower() for a, b in pairwise(keys))
