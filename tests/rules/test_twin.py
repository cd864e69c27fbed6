"""Holds all that is written in both languages to Python's version, through Node."""

import json
import random
from collections import Counter
from dataclasses import asdict
from itertools import product

import msgspec

from minewise import api
from minewise.api.wire import SentPosition, SentReplay
from minewise.coach.review import review
from minewise.formats.record import GameRecord
from minewise.race.log import LIVES, SIZE, Opponent
from minewise.race.ranked import DAILY, DAILY_SIZE
from minewise.rules import COVERED, FLAGGED, STANDARD, Draws, Game, InputError, MoveKind, Size
from minewise.server.names import LONGEST_NAME
from minewise.store.sql.boards import Period
from tests.rules.twin import ask_twin

GAMES = 600
SEEDS = ["", "winter", "<b>x", "Grüße", "地雷", "💣🚩", "\ud83d", "\0", "x" * 60]
SHOWN_MINE, SHOWN_WRONG_FLAG = 12, 13


def random_size(chance):
    if chance.random() < 0.05:
        return chance.choice(list(STANDARD.values()))
    widest, tallest = (30, 24) if chance.random() < 0.1 else (11, 9)
    width, height = chance.randint(1, widest), chance.randint(1, tallest)
    area = width * height
    # Around area - 9, - 6 and - 4 the mines stop fitting outside the first cell's neighbours.
    extremes = [1, area - chance.randint(1, 10), chance.randrange(area)]
    mines = chance.choice([*extremes, area // 8, area // 6, area // 5, area // 4])
    return Size(width, height, min(max(mines, 0), area - 1))


def random_moves(game, chance):
    """Mostly sound moves, so that games last and chords work, and a few after the end."""
    size, carelessness = game.size, chance.choice([0, 0.1, 0.5])

    def anything():
        return chance.choice(list(MoveKind)), size.cell(chance.randrange(size.area))

    while not game.layout:
        kind, cell = anything()
        yield kind, cell
        if chance.random() < 0.5 and game.position.is_flagged(cell):
            yield MoveKind.FLAG, cell
    for _ in range(15):
        if game.is_over:
            break
        cell = size.cell(chance.randrange(size.area))
        if chance.random() < carelessness:
            yield anything()
            yield anything()
        elif game.position.number(cell) is None:
            yield MoveKind.FLAG if cell in game.layout.mines else MoveKind.REVEAL, cell
        else:
            for near in size.neighbours(cell):
                looks_mined = (near in game.layout.mines) != (chance.random() < carelessness)
                if looks_mined and game.position.is_covered(near):
                    yield MoveKind.FLAG, near
            yield MoveKind.CHORD, cell
    yield anything()
    yield anything()


def shown(game):
    """What the page draws."""
    cells = bytearray(game.position.cells)
    if game.status == "lost":
        for index, state in enumerate(cells):
            mined = game.size.cell(index) in game.layout.mines
            if mined and state == COVERED:
                cells[index] = SHOWN_MINE
            elif not mined and state == FLAGGED:
                cells[index] = SHOWN_WRONG_FLAG
    return cells.hex()


def play_at_random(number):
    """One game as a question for the twin, and the answer that it must give."""
    chance = random.Random(number)
    size = random_size(chance)
    game = Game(size, chance.choice(SEEDS) + chance.choice(["", str(number)]))
    moves, states = [], []
    for kind, cell in random_moves(game, chance):
        outcome = game.play(kind, *cell)
        moves.append((kind, size.index(cell)))
        states.append(
            {
                "opened": list(map(size.index, outcome.opened)),
                "exploded": list(map(size.index, outcome.exploded)),
                "refused": outcome.refused,
                "cells": game.position.cells.hex(),
                "status": game.status,
                "minesLeft": game.mines_left,
                "flagsPlaced": game.flags_placed,
            }
        )
    return {"size": asdict(size), "seed": game.seed, "moves": moves}, {
        "states": states,
        "mines": sorted(map(size.index, game.layout.mines)),
        "shown": shown(game),
        "bbbv": game.layout.bbbv,
        "bbbvSolved": game.layout.bbbv_solved(game.position),
    }


def test_both_languages_pass_through_the_same_states_in_random_games():
    questions, expected = zip(*map(play_at_random, range(GAMES)), strict=True)
    met = Counter()
    for question, ours, theirs in zip(
        questions, expected, ask_twin("game", questions), strict=True
    ):
        assert theirs == ours, question
        met[ours["states"][-1]["status"]] += 1
        for (kind, _), state in zip(question["moves"], ours["states"], strict=True):
            met.update(
                f"{kind} {what}" for what in ("opened", "exploded", "refused") if state[what]
            )
    # Agreement means little unless the games reach the hard cases.
    cases = ["won", "lost", "chord opened", "chord exploded", "reveal exploded", "flag refused"]
    assert all(met[case] >= 20 for case in cases), met


def test_both_languages_draw_alike_even_where_words_are_thrown_away():
    bounds = [1, 2, 719, 2**31 + 1, 3 << 30, 2**32] * 20
    expected = [list(map(Draws(key).below, bounds)) for key in SEEDS]
    assert ask_twin("draws", [{"key": key, "bounds": bounds} for key in SEEDS]) == expected


def test_both_languages_read_and_refuse_sizes_in_the_same_words():
    def read(text):
        try:
            return asdict(Size.parse(text))
        except InputError as error:
            return str(error)

    def unquoted(answer):
        """Only Python escapes the text that it quotes, since it may reach a terminal."""
        return answer.rpartition(" is not a size")[2] if isinstance(answer, str) else answer

    numbers = product([-1, 0, 4, 5, 100, 101], [4, 5, 100, 101], [-1, 0, 1, 24, 25, 9999, 10_000])
    texts = [f"{width}x{height}/{mines}" for width, height, mines in numbers]
    texts += [*STANDARD, "easy", " EXPERT\n", "20 X 12 / 50", "20\u00d712/50", "007x05/01"]
    texts += ["", "huge", "<b>x", "9x9", "9x9/1.5", "9x9/1e1", "\u0669x9/10", "9x9/" + "9" * 99]
    texts += ["constructor", "9\u00a0x\u00a09/10", "it's", "a\\b"]
    for text, answer in zip(texts, ask_twin("size", texts), strict=True):
        assert unquoted(answer) == unquoted(read(text)), text


def test_both_languages_make_the_same_replay_figures_and_positions_of_a_stored_game():
    def until_the_end(number):
        question, answer = play_at_random(number)
        unended = sum(state["status"] in ("ready", "playing") for state in answer["states"])
        return question | {"moves": question["moves"][: unended + 1]}

    answers = ask_twin("record", [until_the_end(number) for number in range(120)])
    asked, positions, refused = [], [], 0
    for theirs in answers:
        record = msgspec.convert(theirs["record"], GameRecord)
        replay = record.replay()
        assert msgspec.to_builtins(SentReplay.of(replay)) == theirs["replay"] | {
            "mines": sorted(theirs["replay"]["mines"]),
            "moves": list(map(tuple, theirs["replay"]["moves"])),
        }
        refused += record.moves.count("F") > sum(move.kind == "flag" for move in replay.moves)
        found = review(replay)
        assert (found.speed, found.efficiency) == (theirs["speed"], theirs["efficiency"])
        position = msgspec.convert(theirs["position"], SentPosition).read()
        assert (list(position.cells), position.to_text()) == (theirs["cells"], theirs["text"])
        reviewed = json.loads(api.handle("review", json.dumps(theirs["replay"]).encode()))
        asked.append({"record": theirs["record"], "review": reviewed})
        positions.append([list(turn.before.cells) for turn in replay.turns()])
    assert refused >= 5
    assert ask_twin("timeline", asked) == positions


def test_both_languages_know_the_same_race():
    ours = {
        "size": asdict(SIZE),
        "lives": LIVES,
        "longestName": LONGEST_NAME,
        "opponents": list(Opponent),
        "ranked": [*STANDARD, DAILY],
        "dailySize": str(DAILY_SIZE),
        "periods": list(Period),
    }
    assert ask_twin("race", [None]) == [ours]
