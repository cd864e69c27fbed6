from dataclasses import replace
from functools import cache

import pytest

from minewise import Size, solve
from minewise.coach.drills.puzzle import as_puzzle
from minewise.coach.proof import with_right_flags_known
from minewise.rules import MoveKind
from minewise.solver.deduction import DIFFICULTY
from minewise.solver.reasons import prove_safe
from minewise.training.attribution import attribute
from minewise.training.cards.cutting import cut_for_step
from minewise.training.cards.making import cards_of
from minewise.training.cards.turning import card_drill, turned
from tests.coach.review.players import played
from tests.training.proving import certain, check_puzzle

EXPERT = Size.parse("expert")


def steady(replay, pauses=()):
    """The same moves at an even pace, but for four seconds before each of these."""
    clock, moves = 0, []
    for at, move in enumerate(replay.moves):
        clock += 4000 if at in pauses else 300
        moves.append(replace(move, time_ms=clock))
    return replace(replay, moves=tuple(moves))


@cache
def sound_game():
    return steady(played(EXPERT, 1, charmed=True))


def test_cutting_changes_nothing_that_can_be_proved():
    ideas = set()
    for seed in range(40):
        replay, seen = (
            played(Size(12, 8, 20), seed, charmed=True),
            {"satisfied"} if seed else set(),
        )
        for turn in replay.turns():
            whole, cell, odds = turn.before, turn.move.cell, solve(turn.before)
            if cell not in odds.safe:
                continue
            proof = prove_safe(with_right_flags_known(whole, odds), frozenset([cell]))
            step = max(proof.steps, key=lambda each: DIFFICULTY[each.technique])
            if step.technique in seen or (seed > 3 and step.technique in ideas):
                continue
            seen.add(step.technique)
            if cut := cut_for_step(whole, replay.layout, odds, step):
                ideas.add(step.technique)
                check_cut(cut, whole, step)
    assert ideas >= {"satisfied", "1-1", "1-2", "1-2-1", "pair", "chain", "mine-count"}


def check_cut(cut, whole, step):
    drill = as_puzzle(cut.position)
    check_puzzle(drill)
    assert drill.idea == step.technique

    def placed(cells):
        moved = {(row + cut.corner[0], column + cut.corner[1]) for row, column in cells}
        return {cell for cell in moved if whole.number(cell) is None}

    safe, mines = certain(whole)
    left = placed(drill.reasons)
    assert (placed(drill.safe), placed(drill.mines)) == (safe & left, mines & left)
    assert placed(drill.asked) & (step.safe | step.mines)


def test_each_hesitation_becomes_a_card_on_its_idea():
    waits = attribute(sound_game()).waits
    chosen = {wait.idea: wait.at for wait in waits if wait.idea in ("1-1", "1-2", "pair")}
    cards = cards_of(steady(sound_game(), chosen.values()))
    pauses = [card for card in cards if card.cause == "pause"]
    assert len(chosen) == 3
    assert {card.idea: card.move for card in pauses} == chosen
    assert any(card.own for card in pauses)
    for card in pauses:
        check_puzzle(card_drill(card.position, 0))


def test_an_even_pace_gives_no_card_for_a_pause():
    assert all(card.cause == "mistake" for card in cards_of(sound_game()))


@pytest.mark.parametrize("size", ["beginner", "expert", "5x5/6"])
def test_each_mistake_becomes_a_card_that_needs_the_idea_it_names(size):
    made = []
    for seed in range(10):
        replay = steady(played(Size.parse(size), seed, slips=0.08))
        cards = cards_of(replay)
        mistakes = attribute(replay).mistakes
        assert {card.move for card in cards} <= {mistake.at for mistake in mistakes}
        assert bool(cards) == bool(mistakes)
        made += cards[:2]
    assert sum(card.own for card in made) >= max(len(made) / 2, 1)
    for card in made:
        assert as_puzzle(card.position).idea == card.idea
        check_puzzle(card_drill(card.position, 0))


def test_opening_a_provable_mine_gives_a_card_of_ones_own():
    game = sound_game()
    turn = list(game.turns())[40]
    mine = min(filter(turn.before.is_covered, solve(turn.before).mines))
    blunder = replace(turn.move, kind=MoveKind.REVEAL, cell=mine)
    card = cards_of(replace(game, moves=(*game.moves[:40], blunder)))[-1]
    assert (card.move, card.cause, card.own) == (40, "mistake", True)
    assert as_puzzle(card.position).mines


def test_a_card_never_lies_as_it_did_in_the_game_or_the_last_six_times():
    waits = attribute(sound_game()).waits
    slow = next(wait.at for wait in waits if wait.idea == "1-2")
    position = cards_of(steady(sound_game(), [slow]))[-1].position
    shown = [card_drill(position, answers) for answers in range(7)]
    assert {drill.position for drill in shown} == {turned(position, way) for way in range(1, 8)}
    assert len({position, *(drill.position for drill in shown)}) == 8
    assert len({(drill.idea, len(drill.safe), len(drill.mines)) for drill in shown}) == 1
