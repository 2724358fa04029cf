"""One round between a program and a secret."""

from collections.abc import Callable
from typing import Any, NamedTuple

from arcade.chance import draw
from arcade.game import Deal
from arcade.games.shared.puzzle import Puzzle
from arcade.programs import messages
from arcade.programs.messages import CodeLine, Snapshot, Talk
from arcade.programs.process import Child
from arcade.programs.tasks import Task
from arcade.text import UsageError

MOST_REPEATS = 10
MOVES_A_SECRET = 20

# How a round ends, if not in one of the ways that the child reports.
WON, BAD_MOVE, REPEATS, OUT_OF_MOVES = "won", "bad move", "repeats", "out of moves"
TOO_MANY_MOVES, WENT_ON = "too many moves", "went on"  # the second is the detail of a win


class Verdict(NamedTuple):
    deal: Deal
    moves: list[int]
    ending: str
    detail: str = ""
    snapshot: Snapshot = Snapshot()


class Referee:
    def __init__(self, task: Task, child: Child, most_moves: int = 0) -> None:
        self._task = task
        self._child = child
        self._names = task.names
        self._most_moves = most_moves or MOVES_A_SECRET * task.secrets
        self._lingers = False  # it has got stuck after a win, so it is no longer told of them

    def play(self, deal: Deal, on_move: Callable[[int, Snapshot], None] | None = None) -> Verdict:
        moves: list[int] = []
        self._child.start()
        talk = self._talk(self._task.first_round(deal), moves, on_move)
        try:
            return Verdict(deal, moves, *self._child.hold(talk))
        except (TypeError, ValueError, LookupError):  # the program has written on our pipe
            self._child.end()
            return Verdict(deal, moves, messages.DIED)

    def _talk(
        self,
        played: Puzzle[Any],
        moves: list[int],
        on_move: Callable[[int, Snapshot], None] | None,
    ) -> Talk[tuple[str, str, Snapshot]]:
        script = played.script
        chance = draw("round", "random", played.truth, 2**32)  # the same when it is watched
        values = tuple(script.given.values())
        folder = self._child.empty_folder()
        heard = yield messages.PLAY, self._names, values, script.words, chance, folder
        while heard[0] == messages.MOVE:
            try:
                move = played.read_call(heard[1])
            except UsageError as problem:
                call = f"{self._names[0]}({', '.join(map(_as_written, heard[1]))})"
                heard = yield (messages.STOP,)
                return BAD_MOVE, f"{call} is not a move. {problem}", _snapshot_in(heard)
            if on_move:
                heard = yield (messages.LOOK,)
                on_move(move, _snapshot_in(heard))
            reply = played.reply_to(move, earlier=len(moves))
            moves.append(move)
            if move == played.secret:
                return (yield from self._let_it_finish(reply))
            if ending := self._reason_to_stop(moves, played.allowed):
                heard = yield (messages.STOP,)
                return ending, "", _snapshot_in(heard)
            heard = yield messages.REPLY, reply
        ending, detail, _ = heard
        if ending in messages.FINAL and detail:  # it would not stop for its first mistake
            ending = detail
            detail = ""
        return str(ending), str(detail), _snapshot_in(heard)

    def _reason_to_stop(self, moves: list[int], allowed: int | None) -> str:
        if moves[-MOST_REPEATS:].count(moves[-1]) == MOST_REPEATS:
            return REPEATS
        if len(moves) == allowed:
            return OUT_OF_MOVES
        return TOO_MANY_MOVES if len(moves) >= self._most_moves else ""

    def _let_it_finish(self, reply: object) -> Talk[tuple[str, str, Snapshot]]:
        """The round is won, whatever the program does next."""
        heard = yield (messages.STOP,) if self._lingers else (messages.WINS, reply)
        went_on = heard[0] == messages.MOVE
        if went_on:
            heard = yield (messages.STOP,)
        self._lingers = self._lingers or heard[0] in messages.FINAL
        return (WON, WENT_ON, _snapshot_in(heard)) if went_on else (WON, "", Snapshot())


def _as_written(argument: Any) -> str:
    return str(argument["shown"]) if isinstance(argument, dict) else repr(argument)


def _line(file: str, number: int, text: str) -> CodeLine:
    return CodeLine(str(file), int(number), str(text))


def _snapshot_in(message: list[Any]) -> Snapshot:
    """Nothing from the child is trusted to be what it should."""
    lines, variables, printed, doubts, asked = Snapshot(*message[-1])
    return Snapshot(
        tuple(_line(*each) for each in lines),
        tuple(map(str, variables)),
        tuple(map(str, printed)),
        tuple((_line(*line), str(value)) for line, value in doubts),
        tuple(map(str, asked)),
    )
