"""Answers turns on a thread of its own, so that the socket is served while a slow bot thinks."""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Self

from minewise.bots.messages import Turn
from minewise.bots.process import BotError, BotProcess
from minewise.rules import Position

# As long as a person may be away. The others in a room wait for every player.
MOVE_SECONDS = 60
# The server takes 30 messages a second, pongs among them.
_PAUSE_SECONDS = 1 / 25

Send = Callable[[dict[str, object]], None]


class Player:
    def __init__(self, bot: str, tell: Callable[[str], None]) -> None:
        self._process, self._tell = BotProcess(bot), tell
        self._thread = ThreadPoolExecutor(1)
        self._turn: Turn | None = None
        self._sent_at = 0.0

    def __enter__(self) -> Self:
        try:
            self._process.check()
        except BaseException:
            self._process.kill()
            raise
        return self

    def __exit__(self, *error: object) -> None:
        self.end_round()
        self._process.__exit__(*error)
        self._thread.shutdown()

    def prepare(self) -> None:
        """Begin to load the bot again, if it was stopped or has crashed."""
        if self._process.has_ended:
            self._process = BotProcess(self._process.name)

    def answer(self, turn: Turn, send: Send) -> None:
        if self._turn and self._turn.round != turn.round:
            self.end_round()
        self.prepare()
        self._turn = turn
        self._thread.submit(self._think, self._process, turn, turn.position, send)

    def end_round(self) -> None:
        """A bot that is still thinking is stopped."""
        self._turn = None
        if self._process.is_busy:
            self._process.kill()

    def _think(self, process: BotProcess, turn: Turn, position: Position, send: Send) -> None:
        if turn is not self._turn:
            return
        try:
            row, column = process.move(position, MOVE_SECONDS)
        except BotError as fault:
            if turn is self._turn:
                self._tell(f"The bot gives up this round. {fault}")
                send({"type": "resign", "turn": turn.turn})
            return
        time.sleep(max(0, self._sent_at + _PAUSE_SECONDS - time.monotonic()))
        self._sent_at = time.monotonic()
        send({"type": "reveal", "turn": turn.turn, "row": row, "column": column})
