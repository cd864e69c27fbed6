"""The bots' protocol, as docs/bots.md gives it. It is public: version 1 may only be added to.

The server asks for one cell at a time, and only when the bot can play it. All that a bot is told
comes from the view that a person in its seat would get.
"""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from minewise.race import Member, Phase, Race, Role, View, view_of
from minewise.race.log import Action
from minewise.race.round import Outcome
from minewise.race.view import shown_name
from minewise.server.races import messages
from minewise.server.races.messages import Cause, GoodbyeError
from minewise.server.races.runner import Runner

BOT_PATH = "/api/v1/bot"

_SIGNS = str.maketrans("9ab", "HFX")
# The fold keeps a move that was made long ago for the thaw, so a bot need not time a freeze.
_LONG_AGO = 0


class _Message(msgspec.Struct, tag=str.lower, gc=False):
    pass


class Hello(_Message):
    """It cannot ask for an opponent, so a bot is never in the queue."""

    code: Annotated[str, Meta(max_length=64)]
    token: Annotated[str, Meta(min_length=16, max_length=64)]
    name: str = ""


class Reveal(_Message):
    turn: int
    row: int
    column: int


class Resign(_Message):
    turn: int


class Rematch(_Message):
    pass


class Leave(_Message):
    pass


class Pong(_Message):
    pass


class Seated(_Message):
    name: str
    kind: Literal["duel", "room", "coop"]


class Turn(_Message):
    turn: int
    round: int
    width: int
    height: int
    mines: int
    lives: int
    time_left_ms: int
    rows: list[str]


class Result(_Message):
    round: int
    outcome: Outcome
    place: int | None
    players: int
    message: str


class Next(_Message):
    code: str


_decoder = msgspec.json.Decoder(Hello | Reveal | Resign | Rematch | Leave | Pong)


class BotProtocol:
    is_bot = True

    def __init__(self) -> None:
        self._view: View | None = None
        self._turn: Turn | None = None
        self._move_number = 0
        """The number that the answer to the latest turn has in the log."""
        self._answered = False

    def read(self, text: str | None) -> messages.Incoming:
        match message := messages.decode(text, _decoder):
            case Hello(code, token, name):
                return messages.Hello(token, name=name, code=code, role=Role.PLAYER)
            case Reveal() | Resign():
                return self._answer(message)
            case Rematch():
                return messages.Rematch()
            case Leave():
                is_room = self._view and self._view.rules.hosted
                return messages.Quit() if is_room else messages.Resign()
        return messages.Pong()

    def news(self, runner: Runner, race: Race, member: Member, of_others: bool) -> list[str]:
        earlier, view = self._view, view_of(race, member, runner.code)
        self._view = view
        news: list[_Message] = []
        if not earlier:
            rules = view.rules
            kind: Literal["duel", "room"] = "room" if rules.hosted else "duel"
            news.append(Seated(shown_name(member), "coop" if rules.shared else kind))
        if _can_move(view) and not self._awaits_move(view):
            self._turn = _turn(self._turn.turn + 1 if self._turn else 1, view, runner.now)
            self._move_number, self._answered = view.you.acked + 1, False
            news.append(self._turn)
        if (over := view.result) and not (earlier and earlier.result and earlier.id == view.id):
            news.append(Result(view.round, over.outcome, over.place, over.players, over.why))
        if view.rematch_code and not (earlier and earlier.rematch_code):
            news.append(Next(view.rematch_code))
        return list(map(messages.write, news))

    def _awaits_move(self, view: View) -> bool:
        turn = self._turn
        return bool(turn and turn.round == view.round and view.you.acked < self._move_number)

    def _answer(self, answer: Reveal | Resign) -> messages.Incoming:
        """One to an earlier turn, or a second one, is only a sign of life."""
        turn = self._turn
        if not turn or not 1 <= answer.turn <= turn.turn:
            raise GoodbyeError(Cause.MALFORMED, f"Turn {answer.turn} has not been sent.")
        if answer.turn < turn.turn or self._answered:
            return messages.Pong()
        self._answered = True
        if isinstance(answer, Resign):
            return messages.Resign(turn.round)
        row, column = answer.row, answer.column
        if row not in range(turn.height) or column not in range(turn.width):
            raise GoodbyeError(
                Cause.MALFORMED,
                f"Cell ({row}, {column}) is off the field: rows run from 0 to {turn.height - 1} "
                f"and columns from 0 to {turn.width - 1}.",
            )
        action = Action.UNFLAG if turn.rows[row][column] == "F" else Action.REVEAL
        cell = row * turn.width + column
        return messages.Move(self._move_number, action, cell, _LONG_AGO, turn.round)


def _can_move(view: View) -> bool:
    return view.phase == Phase.RACING and view.in_round and not (view.ending or view.you.waiting)


def _turn(number: int, view: View, now: int) -> Turn:
    assert view.ends_at
    rules, signs = view.rules, view.you.cells.translate(_SIGNS)
    rows = [signs[start : start + rules.width] for start in range(0, len(signs), rules.width)]
    size = rules.width, rules.height, rules.mines
    return Turn(number, view.round, *size, view.you.lives, max(0, view.ends_at - now), rows)
