"""c says `Copied` only if the system's clipboard took the lines."""

import os
import sys
import time

import pytest

from arcade.terminal import clipboard


def offered(text):
    offer = clipboard.Offer(text)
    while offer.was_taken is None:
        time.sleep(0.01)
    return offer.was_taken


def result(sit, works):
    game = sit("hilo --seed 1").type("x634\r").wait(1)
    game.clipboard_works = works
    return game.press("c").wait(0.1)


def test_without_a_clipboard_the_lines_are_shown_and_the_mouse_is_let_go(sit):
    game = result(sit, works=False).see("Select to copy", "pocket-arcade hilo --max 1000 --seed 1")
    assert game.mouse_is_free and "Copied" not in game.text and "║" not in game.text
    assert not game.press("n").see("You win", "c copy").mouse_is_free


def test_play_goes_on_while_a_copy_hangs(sit):
    assert "Copied" not in result(sit, works=None).see("Copying").press("y").see("Guesses: 0").text


@pytest.mark.skipif(sys.platform != "linux", reason="stands in for xclip")
@pytest.mark.parametrize(
    ("script", "works"),
    [
        ('case "$*" in *-o) /bin/cat "$0.kept" ;; *) /bin/cat > "$0.kept" ;; esac', True),
        ("echo cannot open display >&2; exit 1", False),
        ("exec /bin/sleep 99", False),
        (None, False),
    ],
)
def test_only_text_that_can_be_read_back_counts(tmp_path, monkeypatch, capfd, script, works):
    if script:
        (tmp_path / "xclip").write_text(f"#!/bin/sh\n{script}\n")
        os.chmod(tmp_path / "xclip", 0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("DISPLAY", "none")
    monkeypatch.setattr(clipboard, "_PATIENCE", 0.5 if "sleep" in str(script) else 30)
    assert offered("Zoë\n🟩") is works and capfd.readouterr() == ("", "")


def test_over_ssh_the_far_computers_clipboard_is_left_alone(monkeypatch):
    monkeypatch.setenv("SSH_CONNECTION", "192.0.2.1 50000 192.0.2.2 22")
    monkeypatch.setattr("subprocess.Popen", lambda *_, **__: pytest.fail("it tried to copy"))
    assert offered("text") is False
