"""Seeded games as people play them: mostly by proof, with flags, chords, slips and guesses."""

import random

from minewise.rules import COVERED, FLAGGED, Field, Layout, Move, MoveKind, Replay, Size, distance
from minewise.solver import best_move, solve
from tests.drawing import field_from


def played(size, seed, slips=0.0, lives=1, charmed=False):
    """`slips` is the share of moves made at random. A `charmed` player never meets a mine."""
    draw = random.Random(seed)
    last = (draw.randrange(size.height), draw.randrange(size.width))
    layout = Layout.seeded(size, str(seed), last)
    field, moves, lives_left = Field(size, layout), [], lives
    safe, mines = set(), set()

    def play(kind, cell):
        nonlocal last, lives_left
        wait = int(draw.lognormvariate(5.8, 0.8))
        moves.append(Move(moves[-1].time_ms + wait if moves else 0, kind, cell))
        last = cell
        if kind == MoveKind.FLAG:
            field.set_flag(cell, field.state(cell) == COVERED)
        elif kind == MoveKind.REVEAL or field.state(cell) < COVERED:
            outcome = field.reveal(cell) if kind == MoveKind.REVEAL else field.chord(cell)
            lives_left -= bool(outcome.exploded)
            safe.difference_update(outcome.opened)

    def open_safely(cell):
        if field.state(cell) != COVERED:
            play(MoveKind.FLAG, cell)
        for clue in size.neighbours(cell):
            covered = [near for near in size.neighbours(clue) if field.state(near) == COVERED]
            unsure = set(covered) - safe - mines
            if field.state(clue) < COVERED and not unsure and draw.random() < 0.4:
                for mine in sorted(mines.intersection(covered)):
                    play(MoveKind.FLAG, mine)
                return play(MoveKind.CHORD, clue)
        return play(MoveKind.REVEAL, cell)

    play(MoveKind.REVEAL, last)
    while lives_left and field.safe_left:
        if draw.random() < slips:
            kind, cell = draw.choice(list(MoveKind)), size.cell(draw.randrange(size.area))
            if not charmed or cell not in layout.mines:
                play(kind, cell)
            continue
        if not safe:
            odds = solve(field.position)
            safe, mines = set(odds.safe), odds.mines
        if safe:
            open_safely(min(safe, key=lambda cell: (distance(cell, last), cell)))
            continue
        guess = best_move(field.position)
        if charmed and guess in layout.mines:
            covered = (size.cell(at) for at, state in enumerate(field.cells) if state >= COVERED)
            guess = min(set(covered) - layout.mines, key=lambda cell: (distance(cell, guess), cell))
        play(MoveKind.REVEAL if field.state(guess) == COVERED else MoveKind.FLAG, guess)
    return Replay(layout, tuple(moves), lives=lives)


def chording_on_hunches(size, seed, lives):
    """Opens a few cells, then again and again flags at random around a number and chords it."""
    draw = random.Random(seed)
    cells = list(map(size.cell, range(size.area)))
    layout = Layout(size, draw.sample(cells, size.mines))
    field, moves = Field(size, layout), []
    for cell in draw.sample(sorted(set(cells) - layout.mines), draw.randint(1, 5)):
        field.reveal(cell)
        moves.append((MoveKind.REVEAL, cell))
    for _ in range(6):
        position = field.position
        clue = draw.choice([cell for cell in cells if position.number(cell) is not None])
        around = size.neighbours(clue)
        unknown = [cell for cell in around if field.state(cell) in (COVERED, FLAGGED)]
        flags = draw.sample(unknown, position.number(clue) - sum(map(position.is_exploded, around)))
        for cell in unknown:
            if position.is_flagged(cell) != (cell in flags):
                field.set_flag(cell, cell in flags)
                moves.append((MoveKind.FLAG, cell))
        field.chord(clue)
        moves.append((MoveKind.CHORD, clue))
    timed = tuple(Move(100 * at, *move) for at, move in enumerate(moves))
    played_moves = tuple(turn.move for turn in Replay(layout, timed, lives=lives).turns())
    return Replay(layout, played_moves, lives=lives)


def beginner(seed, *moves):
    """These moves on the field that the page deals for this seed."""
    layout = Layout.seeded(Size.parse("beginner"), seed, moves[0][1])
    return Replay(layout, tuple(Move(100 * at, *move) for at, move in enumerate(moves)))


def reaching(drawing, *moves, lives=1):
    """A replay that comes to a field drawn as in tests/drawing.py, and then makes these moves."""
    field = field_from(drawing)
    cells = [(field.size.cell(at), state) for at, state in enumerate(field.cells)]
    flags = [(MoveKind.FLAG, cell) for cell, state in cells if state == FLAGGED]
    shown = [(state, cell) for cell, state in cells if state not in (COVERED, FLAGGED)]
    made = [*flags, *((MoveKind.REVEAL, cell) for _, cell in sorted(shown)), *moves]
    timed = (Move(100 * at, kind, cell) for at, (kind, cell) in enumerate(made))
    return Replay(field.layout, tuple(timed), lives=lives)
