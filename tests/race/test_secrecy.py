"""What a player is sent follows from what they may know, and from nothing else."""

from random import Random

import msgspec

from minewise.race import Opponent, Timing, deal
from minewise.race.log import SIZE, Action, Play
from minewise.rules import COVERED, FLAGGED
from tests.race.table import ADA, BO, racing


def with_unseen_mines_moved(table, chance):
    """The same opening, with the mines shuffled among the cells that touch nothing Ada opened."""
    cells = table.side(ADA).field.cells
    unseen = [
        at
        for at in range(SIZE.area)
        if all(cells[near] in (COVERED, FLAGGED) for near in (at, *SIZE.around[at]))
    ]
    opening = table.race.opening
    kept = [mine for mine in opening.mines if mine not in unseen]
    moved = chance.sample(unseen, SIZE.mines - len(kept))
    return msgspec.structs.replace(opening, mines=tuple(sorted(kept + moved)))


def sent_to_ada(table, moves, chance):
    """Bo flags at random meanwhile, which changes his field but not his progress or lives."""
    sent = []
    for number, (action, cell) in enumerate(moves, 1):
        table.give(Play(BO, number, Action.FLAG, chance.randrange(SIZE.area)))
        table.wait(2000)
        table.give(Play(ADA, number, action, cell))
        if not table.race.decision:
            sent.append(msgspec.json.encode(table.view(ADA)))
    return sent


def test_two_layouts_that_agree_on_what_a_player_saw_send_them_the_same():
    different = 0
    for seed in range(200):
        chance = Random(seed)
        moves = [(chance.choice(list(Action)), chance.randrange(SIZE.area)) for _ in range(12)]
        table = racing(opening=deal(Opponent.FRIEND, Timing(), chance))
        sent = sent_to_ada(table, moves, chance)
        other = racing(opening=with_unseen_mines_moved(table, chance))
        assert sent_to_ada(other, moves, chance) == sent
        different += other.race.round.layout != table.race.round.layout
    assert different > 150


def test_of_the_rival_only_name_share_lives_and_presence_are_told():
    table = racing()
    table.play(BO, "reveal", 8, 0)
    table.play(BO, "reveal", 2, 0)
    assert msgspec.to_builtins(table.view(ADA).rival) == {
        "name": "Bo",
        "share": table.view(BO).you.share,
        "lives": 2,
        "connected": True,
        "backBy": None,
        "wantsRematch": False,
    }
    assert 0 < table.view(BO).you.share < 100
