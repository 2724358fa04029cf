"""Launch, and key to output: in the menu beside the floor and the peers, and in each game."""

import contextlib
import itertools
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from arcade.game import Deal
from arcade.games.bopit.game import BopIt
from arcade.games.bopit.keysets import KEYSETS
from arcade.games.bopit.round import draw_key
from arcade.games.duel import DuelRound
from arcade.games.message import Message
from arcade.games.tricks import Tricks, right_key
from arcade.scene import ENTER, TICK
from scripts.benchmark import probe
from scripts.benchmark.probe import FLOOR, Program, ours, paired_ratio, ratio, spread

LAUNCHES, MENU_KEYS, GAME_KEYS = 80, 300, 100
FIRST_KEYS = 20  # which find the caches empty
_ARROWS = ("\x1bOB", "\x1bOA")


def menu(home: Path) -> None:
    programs = [
        FLOOR,
        ours(),
        probe.peer(home, "arcade-games==3.1.0", "arcade", b"Snake"),
        probe.peer(home, "terminal-arcade==0.1.0", "game", b"Snake"),
    ]
    quick = [
        Program(f"`{word}`", ours(word).command, ready)
        for word, ready in (("--help", b"along"), ("--version", b"pocket"), ("scores", b"scores"))
    ]
    starts, keys, sizes = defaultdict(list), defaultdict(list), defaultdict(list)
    for _, program in itertools.product(range(LAUNCHES), programs + quick):
        session, took = probe.start(program, home)
        with session:
            starts[program.name].append(took)

    with contextlib.ExitStack() as stack:
        sessions = {p.name: stack.enter_context(probe.start(p, home)[0]) for p in programs}
        for session in sessions.values():
            session.idle(0.3)
        before = {name: probe.writes(session) for name, session in sessions.items()}
        for n, (name, session) in itertools.product(range(MENU_KEYS), sessions.items()):
            written = len(session.output)
            # Each gets the arrows that a terminal would send in the mode that it asked for.
            in_keypad_mode = b"\x1b[?1h" in session.output
            keys[name].append(
                probe.respond(session, _ARROWS[n % 2].replace("O", "O" if in_keypad_mode else "["))
            )
            probe.settle(session)
            sizes[name].append(len(session.output) - written)
        rows: list[list[object]] = []
        for name, session in sessions.items():
            writes, woken = probe.writes(session) - before[name], probe.wake_ups(session)
            session.idle(5)
            rows.append(
                [
                    name,
                    spread(starts[name], 0),
                    paired_ratio(starts[name], starts["floor"]),
                    spread(keys[name]),
                    round(sum(sizes[name]) / MENU_KEYS),
                    f"{writes / MENU_KEYS:.1f}",
                    probe.wake_ups(session) - woken,
                    f"{probe.megabytes(session):.1f}",
                ]
            )
    heading = [
        "Menu",
        "Start, ms",
        "× floor",
        "Key to output, ms",
        "Bytes per key",
        "Writes per key",
        "Wake-ups in 5 s",
        "MB",
    ]
    probe.print_table(heading, rows)
    probe.print_table(
        ["Command", "Output, ms", "× floor's start"],
        [
            [p.name, spread(starts[p.name], 0), paired_ratio(starts[p.name], starts["floor"])]
            for p in quick
        ],
    )


def arrows(home: Path) -> None:
    """Just after launch, as a player looking for a game would press them."""
    peer = probe.peer(home, "arcade-games==3.1.0", "arcade", b"Snake")
    times = defaultdict(list)
    for _, program in itertools.product(range(30), [ours(), peer]):
        session, _ = probe.start(program, home)
        with session:
            down = _ARROWS[0] if b"\x1b[?1h" in session.output else "\x1b[B"
            for _ in range(FIRST_KEYS):
                session.idle(0.02)
                times[program.name].append(probe.respond(session, down))
    rows = [[name, spread(each), ratio(each, times[peer.name])] for name, each in times.items()]
    probe.print_table([f"{FIRST_KEYS} arrows, 20 ms apart", "ms", "× the peer"], rows)


def answers(seed: str, keys: str) -> Iterator[str]:
    key = ""
    for index in itertools.count():
        yield (key := draw_key(seed, index, KEYSETS[keys], key))


def _guesses() -> Iterator[str]:
    """Seven guesses that miss, typed key by key, and then a new round."""
    return itertools.cycle([*"".join(f"{n}\r" for n in range(10, 17)), "\x1b[27u", "r"])


_STEADY = ("--countdown", "0", "--start-time", "120", "--decay", "1")


def _prompts(kind: type[BopIt]) -> Iterator[str]:
    """The keys of a perfect round of a twist. Each "" stands for a wait of 1.2 s."""
    played = kind(start_time=120, decay=1, countdown=0).deal(Deal("b")).start(ENTER, 0)
    while True:
        command, _, letter = played.wanted.partition(": ")
        keys = {"Twice": letter * 2, "Not": "q" if letter != "q" else "z"}.get(command)
        if command == "Wait" or played.counting_down:  # Message holds a finished joke
            yield from [""] * (2 if played.counting_down else 1)
            played = played.update(TICK, played.deadline)
            continue
        for key in keys or (right_key(played.wanted) if letter else played.wanted):
            yield key
            played = played.update(key, played.since)


def _tugs() -> Iterator[str]:
    played = DuelRound("b", 0, ("qwerasdf", "uiophjkl")).start(ENTER, 0)
    for side in itertools.cycle([0, 1]):
        yield (key := played.sides[side].wanted)
        played = played.update(key, 0)


def _digs() -> Iterator[str]:
    return itertools.cycle([*"".join(f"a{n}\r" for n in range(1, 8)), "\x1b[27u", "r"])


# Each game's arguments, the key that starts it, and the keys that play it.
_PLAYS = {
    "Hi-Lo": (("hilo", "--max", "1000"), "x", _guesses),
    "Fib": (("hilo", "--twist"), "x", _guesses),
    "Warmer": (("warmer", "--level", "hard"), "x", _guesses),
    "Dig": (("warmer", "--twist"), "x", _digs),
    "Bop-it": (("bopit", *_STEADY), "\r", lambda: answers("b", "letters")),
    "Tricks": (("bopit", "--twist", *_STEADY), "\r", lambda: _prompts(Tricks)),
    "Duel": (("duel", "--countdown", "0"), "\r", _tugs),
    "ASCII Bop-it": (("ascii", *_STEADY), "\r", lambda: answers("b", "A-z")),
    "Message": (("ascii", "--twist", *_STEADY), "\r", lambda: _prompts(Message)),
    "Secret Code": (("code", "--secret", "uuu"), "n", lambda: itertools.cycle("12")),
    "Cracker": (("cracker", "--secret", "uuuuud"), "x", lambda: itertools.cycle("12\r3")),
    "Riddle": (("cracker", "--twist", "--secret", "ddduuu"), "x", lambda: itertools.cycle("12\r3")),
}
_TIMED = "Bop-it", "Tricks", "ASCII Bop-it", "Message"


def games(home: Path) -> None:
    sizes = ((80, 24), (200, 55))
    rows = []
    for title, (arguments, first_key, script) in _PLAYS.items():
        with contextlib.ExitStack() as stack:
            floor = stack.enter_context(probe.start(FLOOR, home)[0])
            program = ours(*arguments, "--seed", "b", "--no-save", "--debounce", "0")
            sessions = [stack.enter_context(probe.start(program, home, size)[0]) for size in sizes]
            base: list[float] = []
            samples: list[list[float]] = [[] for _ in sizes]
            for session in sessions:
                probe.respond(session, first_key)
            keys = list(itertools.islice(script(), GAME_KEYS))
            for key, next_key in zip(keys, [*keys[1:], ""], strict=True):
                if not key:
                    for session in sessions:
                        session.idle(0.6)  # together, a little longer than a Wait
                    continue
                # Where a bar is draining, wait for the top border, where the score changes.
                is_pausing = key == "\x1b[27u" or (key == "r" and title not in (*_TIMED, "Duel"))
                is_half_a_twice = title == "Tricks" and key == next_key
                marker = b"\x1b[1;" if title in _TIMED and not is_half_a_twice else b""
                for session, times in zip(sessions, samples, strict=True):
                    probe.settle(session)
                    took = probe.respond(session, key, marker)
                    times += [] if is_pausing or is_half_a_twice else [took]
                    probe.settle(session)
                base.append(probe.respond(floor, _ARROWS[0]))
                probe.settle(floor)
        rows.append(
            [
                title,
                spread(samples[0]),
                ratio(samples[0], base),
                ratio(samples[0][:FIRST_KEYS], base),
                spread(samples[1]),
                ratio(samples[1], base),
                ratio(samples[1][:FIRST_KEYS], base),
            ]
        )
    ratios = "× floor", f"First {FIRST_KEYS}"
    probe.print_table(["Key to output", "80×24, ms", *ratios, "200×55, ms", *ratios], rows)


def resize(home: Path) -> None:
    """From 80×24, in a program that has never been larger, to the frame's last byte."""
    screens = {"Menu": ((), "j"), **{title: play[:2] for title, play in _PLAYS.items()}}
    rows = []
    for title, (arguments, key) in screens.items():
        times = []
        for _ in range(7):
            session, _ = probe.start(ours(*arguments, "--no-save"), home, (80, 24))
            with session:
                probe.respond(session, key)
                probe.settle(session)
                session.screen.resize(55, 200)  # slow, and no part of what is timed
                began = time.perf_counter()
                session.resize(200, 55)
                times.append(1000 * (probe.wait_for(session, b"\x1b[?2026l") - began))
        rows.append([title, spread(times, 1)])
    probe.print_table(["Resize to 200×55", "ms"], rows)


def coach(home: Path) -> None:
    """Poor rounds, which give the coach the most to do, each in a program just started."""
    rounds = {
        "Hi-Lo to 1,000,000, 300 guesses": (
            "hilo --max 1000000 --secret 300",
            [f"{n}\r" for n in range(1, 301)],
        ),
        "Warmer on expert, 10 guesses": (
            "warmer --level expert --secret 120",
            [f"{n}\r" for n in range(1, 11)],
        ),
        "Fib, 10 guesses": ("hilo --twist --secret 10", [f"{n}\r" for n in range(1, 11)]),
        "Dig, 10 guesses": ("warmer --twist --secret p8", [f"{x}1\r" for x in "abcdefghij"]),
        "Riddle with 8 poles, 3 checks": (
            "cracker --twist --secret uuuudddd",
            ["\r", "1\r", "234\r"],
        ),
        "Cracker with 8 poles, 8 checks": (
            "cracker --secret udududud",
            ["\r", "12345678\r", *(f"{n}\r" for n in "21435"), "13568\r"],
        ),
    }
    rows = []
    for title, (command, moves) in rounds.items():
        hints, times = [], []
        for _ in range(20):
            session, _ = probe.start(ours(*command.split(), "--debounce", "0"), home)
            with session:
                probe.respond(session, "x")
                probe.settle(session)
                hints.append(probe.respond(session, "?", b"Hint"))
                probe.respond(session, "".join(moves)[:-1])
                probe.settle(session)
                times.append(probe.respond(session, "\r", b"Skill"))
        rows.append([title, spread(hints, 1), spread(times, 1)])
    probe.print_table(["The coach", "The first hint, ms", "Last move to its review, ms"], rows)
