"""Simulated players, with or without one planted weakness.

They share no reasoning with `minewise.training`. A player looks for the next move as a hint does,
through the solver's `explain` near the last one, and remembers the steps already worked out. Time
is a sum (look, travel, think, click) where the training code fits a product. Its noise is about
that of real replays, with the day's form, a drift within the game, lapses, idle clicks and slips.
"""

import random
from dataclasses import dataclass
from math import dist, exp

from minewise.rules import (
    COVERED,
    EXPLODED,
    STANDARD,
    Field,
    Layout,
    Move,
    MoveKind,
    Position,
    Replay,
)
from minewise.solver import Technique, best_move, solve
from minewise.solver.reasons import prove_safe

REVEAL, FLAG, CHORD = MoveKind
SINGLE = (Technique.ALL_MINES, Technique.SATISFIED)
_CLICK_MS = {REVEAL: 110, FLAG: 140, CHORD: 50}
_SLIPS_A_MOVE, _LAPSES_A_MOVE, _IDLE_CLICKS_A_MOVE = 0.0004, 0.015, 0.02


@dataclass(frozen=True)
class Player:
    """It misreads the idea `wrong_on` at the `error_rate`. With `flags_all` it flags each mine."""

    flags: bool
    wrong_on: str | None = None
    error_rate: float = 0.5
    flags_all: bool = False


@dataclass(frozen=True)
class Act:
    """A move, the steps that were worked out for it, and the cells that the last one opened."""

    kind: MoveKind
    cell: tuple[int, int]
    thoughts: tuple[str, ...] = ()
    to_read: int = 0


@dataclass(frozen=True)
class Played:
    """A game's moves: slow to find and quick to time, so a game is timed in many ways."""

    layout: Layout
    acts: tuple[Act, ...]

    def timed(self, seed, extra_ms=None, tempo=1.0):
        """`extra_ms` has, for an idea, the mean time that it takes on top."""
        draw, extra_ms = random.Random(f"time {seed}"), extra_ms or {}
        form, drift = tempo * draw.lognormvariate(0, 0.15), 0.0
        moves = [Move(0, REVEAL, self.acts[0].cell)]
        for act in self.acts[1:]:
            drift = 0.95 * drift + draw.gauss(0, 0.05)
            travel = 75 * dist(moves[-1].cell, act.cell) ** 0.7
            thinking = 130 * bool(act.thoughts) + 8 * min(act.to_read, 30)
            wait = (_CLICK_MS[act.kind] + travel + thinking) * form * exp(drift)
            wait *= draw.lognormvariate(0, 0.35)
            for idea in dict.fromkeys(act.thoughts):
                wait += extra_ms.get(idea, 0) * draw.lognormvariate(-0.08, 0.4)
            if draw.random() < _LAPSES_A_MOVE:
                wait += 600 * draw.paretovariate(1.5)
            clock, last = moves[-1].time_ms, moves[-1]
            if last.kind != FLAG and draw.random() < _IDLE_CLICKS_A_MOVE:
                moves.append(Move(clock + int(wait * draw.random()), REVEAL, last.cell))
            moves.append(Move(clock + int(wait), act.kind, act.cell))
        return Replay(self.layout, tuple(moves))


def play(player, seed, size=STANDARD["expert"]):
    return _Game(player, seed, size).play()


class _Game:
    def __init__(self, player, seed, size):
        self.player, self.size, self.draw = player, size, random.Random(f"play {seed}")
        self.last = (self.draw.randrange(size.height), self.draw.randrange(size.width))
        self.field = Field(size, Layout.seeded(size, str(seed), self.last))
        self.acts, self.thoughts, self.to_read, self.lost = [], [], 0, False
        self.safe, self.mines = set(), set()

    def play(self):
        self.act(REVEAL, self.last)
        while self.field.safe_left and not self.lost:
            if self.safe:
                self.open(min(self.safe, key=lambda cell: (dist(cell, self.last), cell)))
            else:
                self.think()
        return Played(self.field.layout, tuple(self.acts))

    def think(self):
        cells = bytearray(self.field.cells)
        for mine in self.mines:
            cells[self.size.index(mine)] = EXPLODED
        position = Position(self.size, bytes(cells))
        if not (safe := solve(position).safe):
            self.thoughts.append("guessing")
            return self.act(REVEAL, best_move(self.field.position))
        # People try what is under the pointer before they look for something easier far away.
        near = frozenset(cell for cell in safe if dist(cell, self.last) < 3)
        for step in prove_safe(position, near or safe, self.last).steps:
            self.thoughts.append(step.technique)
            if (
                step.technique == self.player.wrong_on
                and self.draw.random() < self.player.error_rate
            ):
                return self.misread(step)
            self.safe |= step.safe
            self.mines |= step.mines
            if self.player.flags_all:
                self.flag(step.mines)
        return None

    def misread(self, step):
        """Takes the pattern the wrong way round."""
        around = {near for clue in step.clues for near in self.covered(clue)}
        wrong = step.mines or around - step.safe - self.safe - self.mines or step.safe
        if self.player.flags:
            for clue in step.clues:
                lacks = self.field.state(clue) - len(
                    self.mines.intersection(self.size.neighbours(clue))
                )
                if (
                    lacks == 1
                    and step.mines
                    and (flags := step.safe.intersection(self.covered(clue)))
                ):
                    self.flag(self.mines.intersection(self.covered(clue)) | {min(flags)})
                    return self.act(CHORD, clue)
        return self.act(REVEAL, self.draw.choice(sorted(wrong)))

    def open(self, cell):
        if self.draw.random() < _SLIPS_A_MOVE:
            return self.act(REVEAL, self.draw.choice(self.covered(cell) or [cell]))
        for clue in self.size.neighbours(cell) if self.player.flags else ():
            if self.field.state(clue) < COVERED:
                covered = set(self.covered(clue))
                to_flag = covered & self.mines
                is_met = len(
                    self.mines.intersection(self.size.neighbours(clue))
                ) == self.field.state(clue)
                # One who has flagged everything has no cause to chord for a single cell.
                if is_met and len(covered - to_flag) > max(len(to_flag), self.player.flags_all):
                    self.flag(to_flag)
                    return self.act(CHORD, clue)
        return self.act(REVEAL, cell)

    def covered(self, cell):
        return [near for near in self.size.neighbours(cell) if self.field.state(near) == COVERED]

    def flag(self, cells):
        for cell in sorted(cells):
            if self.field.state(cell) == COVERED:
                self.act(FLAG, cell)

    def act(self, kind, cell):
        self.acts.append(Act(kind, cell, tuple(self.thoughts), self.to_read))
        self.thoughts, self.to_read, self.last = [], 0, cell
        if kind == FLAG:
            return self.field.set_flag(cell, planted=True)
        outcome = self.field.reveal(cell) if kind == REVEAL else self.field.chord(cell)
        self.safe.difference_update(outcome.opened)
        self.to_read, self.lost = len(outcome.opened), bool(outcome.exploded)
        return None
