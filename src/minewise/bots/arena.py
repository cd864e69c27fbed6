"""Bots on the same fields. The layouts stay in this process, and each bot is in another."""

import math
from contextlib import ExitStack
from dataclasses import dataclass
from typing import NamedTuple

from minewise.bots.process import BotError, BotProcess
from minewise.rules import Size, Status
from minewise.solver.selfplay import Start, begun_game

MOVE_SECONDS = 5
_LONGEST_BATCH = 1000


class Played(NamedTuple):
    won: bool
    fault: str | None = None


@dataclass(frozen=True)
class Arena:
    """The games are cut into batches, and a bot starts anew for each.

    The cuts depend on the count of games alone. So a bot that remembers earlier games, or draws
    random numbers, plays alike however the batches are shared among processes.
    """

    size: Size
    seed: str
    start: Start
    games: int

    @property
    def batch_starts(self) -> range:
        # Longer batches load a bot less often, and shorter ones keep more cores busy.
        return range(0, self.games, min(2 * math.isqrt(self.games), _LONGEST_BATCH))

    def play_batch(self, bot: str, first: int) -> list[Played]:
        numbers = range(first, min(first + self.batch_starts.step, self.games))
        played: list[Played] = []
        while left := numbers[len(played) :]:
            with BotProcess(bot, random_seed=left[0]) as process:
                for number in left:
                    played.append(self._play(process, number))
                    if process.has_ended:
                        break
        return played

    def _play(self, process: BotProcess, number: int) -> Played:
        game = begun_game(self.size, f"{self.seed}/{number}", self.start)
        try:
            while not game.is_over:
                game.reveal(*process.move(game.position, MOVE_SECONDS))
        except BotError as fault:
            return Played(False, str(fault))
        return Played(game.status == Status.WON)


def check_bots(bots: list[str]) -> None:
    """Raises InputError for the first that cannot be loaded."""
    with ExitStack() as stack:
        for process in [stack.enter_context(BotProcess(bot)) for bot in dict.fromkeys(bots)]:
            process.check()
