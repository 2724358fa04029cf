from dataclasses import replace

import pytest

from arcade.scene import BACKSPACE, ENTER, NOISE, OTHER, TICK, UP
from arcade.terminal.window import Window
from tests.support.helpers import deal, result_of, round_of, shown

QUICK = "bopit --countdown 0"


def test_the_window_shrinks_by_the_formula():
    scene = round_of(f"{QUICK} --start-time 1 --decay 0.8")
    for hits in range(12):
        assert scene.deadline == pytest.approx(0.45 + 0.55 * 0.8**hits)
        scene = scene.update(scene.wanted, 0)
    assert "Score: 12 " in shown(scene.view(0))


def test_a_tie_with_the_deadline_is_a_timeout():
    scene = round_of(QUICK)
    assert scene.update(scene.wanted, 2.4999).score == 1
    assert "Time's up" in shown(scene.update(scene.wanted, 2.5).finale(0))


def test_case_does_not_matter():
    scene = round_of(QUICK)
    assert scene.update(scene.wanted.upper(), 1).score == 1


def test_a_wrong_key_names_both():
    scene = round_of(QUICK)
    text = shown(scene.update(" ", 1).finale(0))
    assert "Wrong key" in text and f"You hit Space, not {scene.wanted}" in text


def test_the_key_just_answered_is_forgiven_for_a_second():
    scene = round_of(QUICK)
    key = scene.wanted
    scene = scene.update(key, 0.5)
    assert not scene.update(key.upper(), 1.49).done
    assert scene.update(key, 1.5).done


def test_the_starting_key_is_forgiven_unless_it_is_asked_for():
    scene = round_of(QUICK).start("!", 0)
    assert not scene.update("!", 0.9).done and scene.update("!", 1).done
    key = scene.wanted
    assert round_of(QUICK).start(key, 0).update(key, 0.3).score == 1


def test_keys_do_nothing_in_the_countdown():
    scene = round_of("bopit")
    assert scene.update("x", 1.4) == scene
    assert "Press:" not in shown(scene.view(1.4))
    assert scene.update(TICK, 1.5).deadline == 4


@pytest.mark.parametrize("event", [UP, ENTER, BACKSPACE, OTHER, NOISE])
@pytest.mark.parametrize(
    "command", [QUICK, "ascii --countdown 0", "ascii --countdown 0 --no-table"]
)
def test_extraneous_keys_cost_nothing(command, event):
    scene = round_of(command)
    after = scene.update(event, 1)
    assert after == replace(scene, extraneous_at=1)
    assert "Extraneous key" in shown(after.view(1))
    assert "Extraneous key" not in shown(after.view(2))


def test_the_bar_drains_in_half_cells_and_ends_red():
    scene = round_of(QUICK)
    frames = (Window().layers(scene.view(n / 200)) for n in range(500))
    lowest = (max(layers, key=lambda each: each.rect.y * (each.rect.y < 23)) for layers in frames)
    bars = [next(s for s in each.spans() if s.ink in ("green", "red")) for each in lowest]
    assert len({bar.text for bar in bars}) == 144
    assert (bars[370].ink, bars[380].ink) == ("green", "red")


def test_a_timeout_shows_on_the_round_itself_before_any_result():
    scene = round_of(QUICK).update(TICK, 9)
    assert all(phrase in shown(scene.view(9)) for phrase in ("Time's up", "0.0 s of"))


def test_the_result_has_reaction_times():
    game, scene = deal(QUICK)
    for now in (0.3, 0.5, 1.2):
        scene = scene.update(scene.wanted, now)
    text = shown(result_of(game, scene.update("!", 1.3), best=6).view(1))
    assert "median 300 ms" in text and "fastest 200 ms" in text
    assert "3 short of your best" in text


@pytest.mark.parametrize(
    ("hits", "best"), [(0, None), (19, 20), (21, 20), (130, 150), (130, None), (1, 0), (1, 1)]
)
def test_any_score_fits_the_track(hits, best):
    for command in (QUICK, "ascii --countdown 0"):
        scene = round_of(command, best=best)
        for _ in range(hits):
            scene = scene.update(scene.wanted, 0)
        assert ("Ding!" in shown(scene.view(0))) == (bool(best) and hits > best)
        assert f"Score: {hits} " in shown(scene.update("é", 0).finale(0))


@pytest.mark.parametrize(("best", "is_new"), [(None, False), (1, True), (2, False)])
def test_a_new_best_is_the_headline_above_the_slip(best, is_new):
    game, scene = deal(QUICK, best=best)
    for now in (0.3, 0.5):
        scene = scene.update(scene.wanted, now)
    text = shown(result_of(game, scene.update("!", 1), best=best).view(2))
    assert ("New best" in text[: text.index("Wrong key")]) == ("New best" in text) == is_new


@pytest.mark.parametrize("size", [(40, 10), (120, 12), (80, 24), (200, 55)], ids=str)
@pytest.mark.parametrize("command", ["bopit", "ascii --no-table", "ascii --keys digits"])
def test_nothing_shifts_from_one_prompt_to_the_next(command, size):
    scene, places = round_of(command), set()
    for now in range(2, 30):
        layers = Window(*size).layers(scene.view(now / 9))
        places.add(tuple(layer.rect for layer in layers if layer.rect.y))  # the score may widen
        scene = scene.update(TICK, 1.5) if now == 2 else scene.update(scene.wanted, 1.5)
    assert len(places) == 1
