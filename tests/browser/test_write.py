"""Write: the editor, and the worker that runs what is in it."""

import re

import pytest

from arcade.cli.flags import GAME_STARTERS
from tests.students.test_mistakes import MISTAKES
from tests.support.authors import DOORS, a_round
from tests.support.programs import AT_PAR, HALVING, first

pytestmark = pytest.mark.xdist_group("page")
START = "Press any key to start"


@pytest.fixture
def write(tab):
    return lambda: tab().click("Write").see("Find my number")


def put(page, text):
    page.page.locator(".cm-content").focus()
    page.press("Control+a").page.keyboard.insert_text(text)
    return page


def text_of(page, folder):
    return page.download("Download", folder).read_text(encoding="utf-8")


def choose(page, label, value):
    page.page.get_by_label(label, exact=True).select_option(value)
    return page


def marked(page):
    return "".join(page.page.locator(".cm-lintRange-error").all_text_contents()).strip()


def checked(page):
    report = page.click("Check").page.locator("#report")
    page.until(lambda: not report.text_content().startswith("Checking"))
    return report.text_content()


def test_a_game_changes_keeps_its_place_and_marks_a_mistake_by_keyboard_alone(tab, tmp_path):
    page = tab().see("[1] Hi-Lo").press(*["Shift+Tab"] * 4, "Enter").see("Find my number")
    text = a_round("self.n = 0", "self.n += 1\nprint('n is', self.n)", "return f'Count {self.n}'")
    page.press("Control+a").page.keyboard.insert_text(text)
    page.press("Control+Enter").see("Have a go").type("xab").see("Count 2", "Practice")
    page.see_in("#report", "n is 2").press("Shift+Tab", "Control+End").type("\noops")
    page.press("Control+s").see("'oops' is not defined", "press Run").until(
        lambda: marked(page) == "oops"
    )
    page.page.wait_for_timeout(600)  # or the editor would undo both edits together
    page.press(*["Backspace"] * 4, "Control+z").see_in(".cm-content", "oops")
    page.press("Control+y", "Control+s").see("Count 2").until(lambda: not marked(page))
    page.press("Escape", "Tab").type("c").see("Count 3")
    assert text_of(page, tmp_path).strip() == text.strip()
    page.click("Write").see("[1] Hi-Lo").press("s").see("No scores")


def test_no_button_takes_a_click_before_it_can_act_on_it(profile, tab):
    profile.add_init_script(
        """const load = document.fonts.load.bind(document.fonts);
        const released = new Promise(done => (window.release = done));
        document.fonts.load = font => released.then(() => load(font));"""
    )
    page = tab()
    assert page.page.locator("button:visible").count() == 5
    assert page.page.locator("button:visible:enabled").count() == 0
    page.page.evaluate("release()")
    page.click("Write").see("Find my number")


def test_every_starter_runs_and_is_the_file_that_new_writes(write, run, tmp_path, monkeypatch):
    page = write()
    monkeypatch.chdir(tmp_path)
    (downloads := tmp_path / "downloads").mkdir()
    names = page.page.evaluate(
        "[...document.querySelectorAll('#new optgroup *')].map(o => o.value)"
    )
    assert len(names) == 11
    for name in names:
        plays = choose(page, "New", name).page.get_by_label("What it is").input_value()
        starter = "game" if name == "mine.py" else name.removesuffix(".py")
        run("new", *(plays or starter).split(), name)
        assert text_of(page, downloads) == (tmp_path / name).read_text(encoding="utf-8")
        assert (starter in GAME_STARTERS) == (not plays)
        if plays:
            assert re.match(rf"{name} on .*\nFound: \d+ of", checked(page))
            page.see("to the end")
        else:
            page.see(START).click("Run").type("x").see("Esc pause", "Practice")


def as_in_a_terminal(run, path, plays):
    said = run("check", *plays.split(), str(path)).stdout.replace(f"{path.parent}/", "")
    said = said.replace(" If it only needs longer, add --time-limit 10.", "")
    said = re.sub(r"\n\nWatch that round:\n.*", "", said).rstrip("\n")
    return re.sub(r"Next, try: pocket-arcade new (\w+).*", r"Next, try \1.py, under New.", said)


# A browser has no threads, and each of the other two ends the whole worker.
NOT_ALIKE = "waits", "one long step", "os._exit"
PLAYS = {"warmer --twist": "dig", "hilo --twist": "fib"}
PROGRAMS = [
    *((text, PLAYS.get(game, game)) for game, text in AT_PAR.items()),
    (HALVING, "hilo --max 1000000"),
    (first("import random", "guess(random.randint(1, top))"), "hilo"),
    (first("kept = []", "while True: kept.append([1] * 999)"), "hilo"),
    (first("kept = []", "while True: kept.append(1)"), "hilo"),
    *((text, "hilo") for name, (text, *_) in MISTAKES.items() if name not in NOT_ALIKE),
]


def test_check_says_what_a_terminal_says(write, run, tmp_path, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setattr("arcade.cli.programs.locale_is_utf8", lambda: True)
    page = choose(write(), "New", "hilo.py")
    different = []
    for text, plays in PROGRAMS:
        (path := tmp_path / "hilo.py").write_text(text, encoding="utf-8")
        put(page, text or " ")
        if plays != page.page.get_by_label("What it is").input_value():
            choose(page, "What it is", plays)
        said, expected = checked(page), as_in_a_terminal(run, path, plays)
        # A later Python adds guesses of its own to some errors.
        if re.sub(r"\. Did you .*", "", said) != re.sub(r"\. Did you .*", "", expected):
            different.append(f"{said}\n  but a terminal says\n{expected}")
    assert not different, "\n\n".join(different)


def test_a_check_marks_its_line_and_offers_that_round(write):
    page = put(choose(write(), "New", "hilo.py"), HALVING.replace("middle + 1", "middle"))
    secret = re.search(r"The secret was (\d+)", checked(page))[1]
    assert marked(page) == "reply = guess(middle)"
    page.click("Watch that round").see("to the end").press("Enter").see(f"The secret was {secret}.")
    put(page, HALVING).press("Control+Enter").see("to the end").press("Enter").see("You win")


BARE = "while True:\n    try:\n        pass\n    except:\n        pass"


def test_stuck_code_leaves_the_page_working_and_the_text_whole(write, tmp_path):
    page = write()
    for body in ("while True: pass", BARE):
        put(page, text := a_round(start=body)).click("Run").see("never seems to end")
        page.until(lambda: marked(page).startswith("while True"))
        assert text_of(page, tmp_path) == text
        put(page, DOORS).click("Run").see("Doors", START)
    for plays, text, said in (
        ("", a_round(start="10**10**9"), "was stopped"),
        ("hilo", first("10**10**9"), "was stopped"),
        ("hilo", first("import os; os._exit(0)"), "Python stopped"),
    ):
        choose(put(page, text), "What it is", plays).click("Run").see_in("#report", said)
        assert text_of(page, tmp_path) == text
    page.faults.clear()
    assert "Worst: 7" in checked(put(page, HALVING))


def test_no_reload_second_tab_starter_or_file_loses_text(write, tab, tmp_path):
    page = write().type("# one\n")
    choose(page, "New", "snake.py").see("Snake").type("# two\n")
    choose(page, "New", "snake.py").type("# three\n").page.reload()
    page.see("Snake").see_in(".cm-content", "# three")
    other = tab().click("Write").see("Snake").type("# four\n")
    page.page.locator(".cm-content").focus()
    page.type("# five\n").see_in("#said", "snake_v2.py, so this one goes on in snake_v3.py")
    (path := tmp_path / "mine.py").write_bytes(f"# coding: cp1252\n# Zoë\n{DOORS}".encode("cp1252"))
    other.upload("Open", path).see("Doors").see_in(".cm-content", "# Zoë")
    files = other.page.evaluate("({...localStorage})")
    for word in ("one", "two", "three", "four", "five", "coding: utf-8"):
        assert any(f"# {word}\n" in text for text in files.values()), word
    (path := tmp_path / "essay.py").write_bytes(b"PK\0\0")
    other.upload("Open", path).see_in("#said", "essay.py is not plain text")


def test_a_slip_can_be_undone_after_another_file_the_arcade_or_a_reload(write, tmp_path):
    def another_file():
        choose(page, "New", "snake.py").see("Snake").press("Control+z")
        assert "class Snake" in text_of(page, tmp_path)
        choose(page, "Your files", "mine.py")

    def the_arcade():
        page.click("Write").see("[1] Hi-Lo").click("Write")

    page = write()
    whole = text_of(page, tmp_path)
    for look_away in (another_file, the_arcade, page.page.reload):
        put(page, "x").click("Run").see("'x' is not defined")
        look_away()
        page.see("'x' is not defined").page.locator(".cm-content").focus()
        assert text_of(page.press("Control+z"), tmp_path) == whole
        page.click("Run").see("Find my number")


def test_the_page_alone_leads_from_an_empty_file_to_a_game(write):
    page = put(write(), " ").click("Run").see("no class in it", "Mine(Round)")
    put(page, HALVING).click("Run").see("beside")
    put(page, page.page.locator("#help pre").inner_text()).click("Run").see("Clicker", START)
    page.type("xabcdefghij").see("You have 10.", "Play again?")


def test_no_key_on_a_mistake_loses_the_round(write):
    text = a_round("self.n = 0", "self.n += 1", "return f'Count {self.n}'")
    page = put(write(), text).click("Run").see("Have a go").type("xab").see("Count 2")
    put(page, f"{text}\noops").click("Run").see("'oops' is not defined")
    assert "quit" not in page.text
    page.press("Escape", "q", "Enter")
    put(page, text).click("Run").see("Count 2")
