"""Playing in the built page."""

import datetime
import re
import shutil
import socket

import pytest

from arcade.contests.daily import rounds_on
from arcade.game import Deal
from arcade.games.cracker import CrackerRound
from arcade.games.dig import DigRound, place_of
from arcade.games.hilo import HiLo
from arcade.games.shared.suns import ups
from tests.support.authors import ROOT
from tests.support.browser import CHROMEBOOK, PHONE, ROWS, Tab, chromium

pytestmark = pytest.mark.xdist_group("page")
START = "Press any key to start"
SEEDED = "game=hilo&max=100&seed=period3"
SECRET = HiLo(100).deal(Deal("period3")).secret


def test_the_front_page_leads_to_the_menu_and_the_file_asks_for_nothing(tab, address, site):
    page = tab(address=address.replace("play.html", "index.html"))
    page.page.get_by_role("link", name="Play", exact=True).click()
    page.see("[1] Hi-Lo", "0 of 3")
    since = page.requests[page.requests.index(address) + 1 :]
    assert [each for each in since if not each.startswith(("blob:", "data:"))] == []
    assert (site / "play.html").stat().st_size <= 16_000_000
    assert 'href="play.html"' not in (ROOT / "docs/index.html").read_text(encoding="utf-8")
    assert (
        page.page.evaluate("fetch('index.html').then(() => 'sent', () => 'refused')") == "refused"
    )
    page.faults.clear()
    licences = page.click("Licences").page.locator("dialog").inner_text()
    assert all(each in licences for each in ("Mozilla Public", "=== @xterm/xterm", "=== ftfy"))


def test_the_file_alone_plays_from_the_disk_and_remembers(tab, site, tmp_path, profile):
    shutil.copy(site / "play.html", tmp_path)
    profile.set_offline(True)
    page = tab(SEEDED, (tmp_path / "play.html").as_uri()).see(START).type(f"x{SECRET}\n")
    page.see("You win", "Seed: period3", "Play again?").see_in("footer", "before you move")
    page.page.goto((tmp_path / "play.html").as_uri())
    page.see("[s] Scores").press("s").see("Hi-Lo (1-100)")


def is_whole(page, title, footer):
    top, *_, bottom = page.text.split("\n")
    return title in top and footer in bottom


def test_the_frame_keeps_its_top_and_bottom_as_the_window_changes(tab):
    page = tab(SEEDED).see(START)

    for width, height in ((1000, 500), (1400, 900), (600, 400), (1300, 600)):
        before = page.text
        page.page.set_viewport_size({"width": width, "height": height})
        page.until(lambda before=before: page.text != before, "a change")
        page.page.wait_for_timeout(500)  # xterm.js settles its own scrolling a little later
        page.until(lambda: is_whole(page, "Hi-Lo", "Tab settings"), (width, height))


def test_all_that_the_menu_opens_plays_and_quitting_leads_back(tab):
    page = tab().see("[1] Hi-Lo")
    for keys, phrase in (
        ("1x", "Guesses: 0"),
        ("2e", "Guesses: 0"),
        ("3x", "Press: "),
        ("4x", "Push "),
        ("5n", "Clicks: 0"),
        ("6x", "Checks: 0"),
        ("vx", "Left: "),
        ("dx", "Daily 1 of 3"),
        ("t\n", "Guesses: 0"),
        *((f"w{number}x", "Esc pause") for number in range(1, 6)),
    ):
        page.type(keys).see(phrase).press("Escape").see("Paused").press("q")
        while "[v] Duel" not in page.until(lambda: "Paused" not in page.text and page.text):
            page.press("Escape").page.wait_for_timeout(700)
    page.press("s").see("No scores").press("Escape", "q").see("[1] Hi-Lo")
    page.press("1", "Tab").see("Settings", "Range")


def test_a_held_key_is_one_press_and_the_browser_keeps_its_own_keys(tab):
    page = tab("game=cracker").see(START).press("x").see("(now 0)")
    for _ in range(4):
        page.page.keyboard.down("1")
    page.page.keyboard.up("1")
    page.press("2", "3", "3", "Control+4").press("Enter").see("Checks: 1", "(now 2)")
    was_left = "key => keys.dispatchEvent(new KeyboardEvent('keydown', {...key, cancelable: true}))"
    for key in ({"key": "r", "ctrlKey": True}, {"key": "F5"}, {"key": "Tab", "shiftKey": True}):
        assert page.page.evaluate(was_left, key)
    assert page.press("Shift+Tab").page.evaluate("document.activeElement.id") == "load"


def test_losing_the_focus_pauses_a_timed_round(tab):
    page = tab("game=bopit&pace=relaxed&countdown=0").see(START).press("x").see("Press: ")
    page.press("Shift+Tab").see("Paused")


def test_a_result_is_shared_as_a_link(tab, profile, address):
    profile.grant_permissions(["clipboard-read", "clipboard-write"])
    page = tab(SEEDED).see(START).type(f"x{SECRET}\n").see("Play again?").press("c").see("Copied")
    assert page.page.evaluate("navigator.clipboard.readText()").endswith(f"\n{address}#{SEEDED}")


def test_plain_lines_and_text_that_looks_like_html(tab):
    page = tab("game=hilo&<img src=x onerror=alert(1)>").see("[1] Hi-Lo")
    page.see_in("#said", "That link cannot be played").see_in("#said", "'<img src'")
    page.click("Plain lines").see_in("[role=log]", "[2] Warmer").type("n<b>Zo")
    page.page.keyboard.insert_text("ë")
    page.see_in("#typed", "Name: <b>Zoë").press("Enter", "Control+l")
    page.see_in("[role=log]", "Playing: <b>Zoë")
    seed = "<i>s</i>"
    page.page.evaluate("link => location.hash = link", f"game=hilo&max=9&seed={seed}&plain")
    page.see_in("[role=log]", START).type(f"x{HiLo(9).deal(Deal(seed)).secret}\n")
    page.see_in("[role=log]", f"Seed: {seed}")
    assert page.page.locator("img, b:not(#help b), i").count() == 0
    assert not re.search("[█╭═]", page.page.locator("[role=log]").inner_text())


def test_a_browser_that_cannot_run_it_gets_a_sentence(profile, address):
    profile.add_init_script("delete window.Worker")
    Tab(profile, address).see_in("#status", "This browser cannot run Pocket Arcade")


def tap_the_answer(page, dealt):
    if isinstance(dealt, CrackerRound):
        page.tap(*(str(n) for n, up in enumerate(ups(dealt.secret, dealt.poles), 1) if up))
    elif isinstance(dealt, DigRound):
        x, y = place_of(dealt.secret)
        page.tap(*["Left"] * 7, *["Up"] * 3, *["Right"] * x, *["Down"] * y)
    else:
        page.tap(*dealt.answer)
    page.tap("Enter").see("You win")


def tap_one_hit(page):
    wanted = page.find(r"(?:Press:|Push) (\w+)")
    key = chr(int(wanted)) if wanted.isdigit() else wanted
    page.tap(*["⇧"] * key.isupper(), key).see("Score: 1 ").tap("123", "?")


def bottom_of(element):
    box = element.bounding_box()
    return box["y"] + box["height"]


def assert_the_keys_are_large(page):
    sizes = "[...document.querySelectorAll('#keypad button')].map(b => b.getBoundingClientRect())"
    boxes = page.page.evaluate(sizes)
    assert boxes and all(each["height"] >= 44 and each["right"] <= 390 for each in boxes)
    assert max(each["bottom"] for each in boxes) <= 664 and "too small" not in page.text


def test_a_whole_daily_by_touch(new_profile, address):
    page = Tab(new_profile(PHONE), f"{address}#game=daily&pace=relaxed")
    for number, (game, seed, goal) in enumerate(rounds_on(datetime.date.today(), False, {}), 1):
        page.see(f"Daily {number} of 3", START).tap("Enter").see("Esc pause")
        assert_the_keys_are_large(page)
        if goal:
            tap_one_hit(page)
        else:
            tap_the_answer(page, game.deal(Deal(seed)))
        page.see("Press any key to continue").tap("Enter")
    page.see(" of 300", "Streak: 1", "Replay for fun?").tap("n").see("3 of 3")
    assert page.faults == []


def test_every_other_game_of_the_week_by_touch_and_a_tap_is_a_click(new_profile, address):
    page = Tab(new_profile(PHONE), address).see("[6] Cracker")
    # The keys come just after the first screen, which then has to make room for them.
    page.button("Enter").wait_for()
    screen, keys = (page.page.locator(each) for each in (".xterm-screen", "#keypad"))
    page.until(lambda: bottom_of(screen) <= keys.bounding_box()["y"] + 1)
    page.until(lambda: is_whole(page, "Pocket Arcade", "quit"))
    page.page.touchscreen.tap(*page.place_of("[6] Cracker"))
    page.see(START)
    week = [datetime.date(2027, 1, day) for day in range(4, 11)]
    games = {type(each.game): each for date in week for each in rounds_on(date, False, {})}
    for game, _, goal in games.values():
        more = "&pace=relaxed" if goal else {"warmer": "&level=hard"}.get(game.name, "")
        page.page.evaluate("link => location.hash = link", f"game={game.name}&seed=s{more}")
        page.see(f" {game.title} ", START).tap("Enter").see("Esc pause")
        assert_the_keys_are_large(page)
        if goal:
            tap_one_hit(page)
        else:
            usual = type(game)("hard") if more else type(game)()
            tap_the_answer(page, usual.with_chance_decided(Deal("s")).deal(Deal("s")))
        page.see("Play again?")
    assert page.faults == []


def test_it_draws_with_webgl_too(playwright, address):
    with chromium(playwright, webgl=True) as browser:
        page = Tab(browser.new_context(**CHROMEBOOK), address)
        page.page.wait_for_selector("body:not(.starting)", timeout=90_000)
        page.page.wait_for_timeout(500)
        menu = page.page.screenshot()
        page.press("1").until(lambda: page.page.screenshot() != menu)
        assert page.page.locator("#terminal canvas").count() and page.faults == []


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_a_round_in_firefox(need, site, tmp_path):
    """By Mozilla's own driver, since Playwright needs a build of Firefox of its own."""
    need("firefox-esr")
    from marionette_driver import Wait, keys, marionette

    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    log = tmp_path / "firefox.log"  # not os.devnull: the driver deletes whatever it finds there
    options = {"headless": True, "gecko_log": str(log), "prefs": {"webgl.disabled": True}}
    fox = marionette.Marionette(bin=shutil.which("firefox-esr"), port=port, **options)

    def see_and_type(phrase, typed):
        Wait(fox, timeout=90).until(lambda _: phrase in fox.execute_script(f"return {ROWS}"))
        fox.find_element("id", "keys").send_keys(typed)

    try:
        fox.start_session()
        fox.navigate(f"{(site / 'play.html').as_uri()}#{SEEDED}")
        see_and_type(START, f"x{SECRET}{keys.Keys.RETURN}")
        see_and_type("Play again?", "n")
        fox.navigate((site / "play.html").as_uri())
        see_and_type("[s] Scores", "s")
        see_and_type("Hi-Lo (1-100)", "q")
    finally:
        fox.quit(in_app=False)
        fox.cleanup()
