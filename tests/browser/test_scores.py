"""What a browser stores, and scores on their way to and from a terminal."""

import base64
import csv
import datetime
import json
import time

import pytest

from arcade.chance import round_seed
from arcade.contests.daily import rounds_on
from arcade.game import Deal
from arcade.games.hilo import HiLo
from tests.support.authors import ROOT
from tests.support.browser import Tab
from tests.support.scores import exported, sql

pytestmark = pytest.mark.xdist_group("page")
START = "Press any key to start"
DATA = ROOT / "tests/data"

# The form in which a browser keeps scores. Every later page must read what this puts there.
STORE = """async ([version, blocks]) => {
  const request = indexedDB.open("pocket-arcade", version);
  request.onupgradeneeded = () => request.result.createObjectStore("blocks");
  await new Promise(done => request.onsuccess = done);
  const transaction = request.result.transaction("blocks", "readwrite");
  for (const [n, block] of blocks.entries()) {
    const bytes = Uint8Array.from(atob(block), each => each.charCodeAt(0));
    if (block) transaction.objectStore("blocks").put(bytes, `scores.db/${n}`);
  }
  transaction.objectStore("blocks").put("1-2", "stamp");
  await new Promise(done => transaction.oncomplete = done);
  request.result.close();
}"""
STAMP = """async () => {
  const request = indexedDB.open("pocket-arcade");
  await new Promise(done => request.onsuccess = done);
  const stamp = request.result.transaction("blocks").objectStore("blocks").get("stamp");
  await new Promise(done => stamp.onsuccess = done);
  request.result.close();
  return stamp.result;
}"""
ENTER_AT = """moment => {
  const press = () => keys.dispatchEvent(new KeyboardEvent("keydown", {key: "Enter", code: "Go"}));
  setTimeout(press, moment - Date.now());
}"""


@pytest.fixture
def store(tab, address):
    def put(data, version=1):
        blocks = [data[n : n + 16_384] for n in range(0, len(data), 16_384)]
        encoded = [base64.b64encode(block).decode() for block in blocks]
        tab(address=address.replace("play", "index")).page.evaluate(STORE, [version, encoded])

    return put


def secret(seed, number=0):
    return HiLo(100).deal(Deal(round_seed(seed, number))).secret


def seeded(seed):
    return f"game=hilo&max=100&seed={seed}"


def a_wrong_first_guess_today():
    game, seed, _ = rounds_on(datetime.date.today(), False, {})[0]
    guesses = ["a1", "b1"] if game.title == "Dig" else ["1", "2"]
    return next(each for each in guesses if each != game.deal(Deal(seed)).answer.lower())


def saved_rounds(page, folder):
    with page.download("Save my scores", folder).open(encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


def test_two_tabs_that_race_lose_no_round(tab, tmp_path):
    tabs = {seed: tab(seeded(seed)).see(START) for seed in "ab"}
    for number in range(10):
        for seed, page in tabs.items():
            answer = secret(seed, number)
            page.type(f"y{answer % 100 + 1}\n{answer}").see("Guesses: 1", f"Your guess: {answer}_")
        winning_moment = 1000 * time.time() + 300
        for page in tabs.values():
            page.page.evaluate(ENTER_AT, winning_moment)
        for seed, page in tabs.items():
            # Every result has the same words, so only its seed shows that it is not the last one.
            page.see("You win", "Play again?", f"Seed: {round_seed(seed, number)}")
    reader = tab()

    def all_twenty():
        """A tab that lost the last race may still be writing."""
        reader.page.reload()
        rounds = saved_rounds(reader.see("[1] Hi-Lo"), tmp_path)
        return rounds if sum(each["won"] == "true" for each in rounds) >= 20 else None

    rounds = reader.until(all_twenty, "20 wins")
    assert sorted(each["seed"] for each in rounds) == sorted(
        round_seed(seed, number) for seed in "ab" for number in range(10)
    )
    assert {(each["score"], each["won"]) for each in rounds} == {("2", "true")}


def test_a_round_outlives_a_closed_tab_and_a_daily_goes_on_after_a_reload(tab, tmp_path):
    page = tab(seeded("a")).see(START).press("x").see("Guesses: 0")
    before = page.page.evaluate(STAMP)
    page.type(f"{secret('a') % 100 + 1}\n").see("Guesses: 1")
    page.until(lambda: page.page.evaluate(STAMP) != before)
    page.page.close()
    page = tab("game=daily").see(START).press("x").see("Guesses: 0")
    before = page.page.evaluate(STAMP)
    page.type(f"{a_wrong_first_guess_today()}\n").see("Guesses: 1")
    page.until(lambda: page.page.evaluate(STAMP) != before)
    page.page.reload()
    page.see("Your first try goes on").press("x").see("Guesses: 1")
    assert [(each["score"], each["abandoned"]) for each in saved_rounds(page, tmp_path)] == [
        ("1", "true")
    ] * 2


def test_a_download_imports_in_a_terminal_and_ranks_in_a_league(tab, run, tmp_path):
    page = tab().see("[1] Hi-Lo").type("nZoë\n").see(" Zoë ")
    page.page.evaluate("link => location.hash = link", seeded("p3"))
    page.see(START).type(f"x{secret('p3')}\n").see("Play again?")
    (folder := tmp_path / "class").mkdir()
    assert page.download("Save my scores", folder).name == "Zoë scores.csv"
    assert "1. Zoë" in run("scores", "--seed", "p3", str(folder)).stdout
    assert run("scores", "--import", str(folder)).stdout == "Added 1 round.\n"


def test_load_scores_takes_an_export_once_and_names_a_bad_file(tab, run, tmp_path):
    page = tab().see("[1] Hi-Lo")
    (tmp_path / "essay.csv").write_text("Dear teacher")
    page.upload("Load scores", tmp_path / "essay.csv").see_in("#said", "essay.csv: ")
    count = len(json.loads((DATA / "scores-v4.json").read_text(encoding="utf-8")))
    page.upload("Load scores", DATA / "scores-v4.json").see_in("#said", f"Added {count} rounds")
    page.upload("Load scores", DATA / "scores-v4.json").see_in("#said", f"{count} already there")
    other = tab().see("[1] Hi-Lo")
    run("scores", "--import", str(DATA / "scores-v4.json"))
    here = run("scores", "--csv").stdout
    assert other.download("Save my scores", tmp_path).read_bytes().decode("utf-8-sig") == here


def test_a_stored_file_of_an_earlier_version_opens_whole(tab, store, run, score_file, tmp_path):
    sql(score_file, (DATA / "scores-v4.sql").read_text(encoding="utf-8"))
    store(score_file.read_bytes())
    rounds = saved_rounds(tab().see("[1] Hi-Lo"), tmp_path)
    assert [each["id"] for each in rounds] == [each["id"] or "" for each in exported(run)]


def test_damaged_data_is_kept_and_can_be_downloaded(tab, store, tmp_path):
    store(junk := b"junk" * 9000)
    page = tab(seeded("a")).see("damaged", START).type(f"x{secret('a')}\n").see("Play again?")
    page.page.reload()
    assert page.see(START).download("Download damaged scores", tmp_path).read_bytes() == junk
    assert len(saved_rounds(page, tmp_path)) == 1


@pytest.mark.parametrize("version", [1, 2])
def test_an_older_page_never_writes_over_newer_data(tab, store, score_file, version):
    sql(score_file, "CREATE TABLE rounds (id); PRAGMA user_version = 99")
    store(score_file.read_bytes(), version)
    page = tab(seeded("a")).see("newer", START).type(f"x{secret('a')}\n").see("Play again?")
    assert page.page.evaluate(STAMP) == "1-2"


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        ("IDBFactory.prototype.open = fail('SecurityError')", "will not store"),
        ("IDBObjectStore.prototype.put = fail('QuotaExceededError')", "storage is full"),
    ],
)
def test_refused_storage_gets_one_notice_and_play_goes_on(profile, address, tmp_path, spoil, said):
    profile.add_init_script(
        f"const fail = name => () => {{ throw new DOMException('', name) }}; {spoil}"
    )
    page = Tab(profile, f"{address}#{seeded('a')}&plain").see_in("#log", START)
    for number in range(2):
        page.type(f"y{secret('a', number) % 100 + 1}\n").see_in("#log", "Guesses: 1")
        page.type(f"{secret('a', number)}\n").see_in("#log", f"Seed: {round_seed('a', number)}")
        page.page.wait_for_timeout(700)
    assert page.page.locator("#log").inner_text().count(said) == 1
    assert len(saved_rounds(page, tmp_path)) == 2 and page.faults == []
