"""The small game that most browser tests play. After its first reveal it looks like this:

. * 1 0 0 1 * .
* 2 1 0 0 1 . .
. 1 0 0 1 1 . .
. 2 1 0 1 * . .
* * 2 1 1 . . .
. . * . . . * .
"""

from minewise.rules import Game, Size
from tests.browser.player import states_of

FIELD, SEED = "8x6/8", "winter"
FIRST = (2, 2)
# The 1 at CLUE touches MINE and three safe cells, SAFE among them.
CLUE, MINE, SAFE = (2, 5), (3, 5), (2, 6)
# Covered numbers that open nothing else and do not touch CLUE.
ASIDE = [(4, 5), (4, 6), (4, 7), (5, 5)]


def game(*moves):
    """The Python game after the first reveal and these moves, each a kind and a cell."""
    played = Game(Size.parse(FIELD), SEED)
    for kind, cell in [("reveal", FIRST), *moves]:
        played.play(kind, *cell)
    return played


COVERED = states_of(Game(Size.parse(FIELD), SEED))
OPENED = states_of(game())
FLAGGED = states_of(game(("flag", MINE)))
REVEALED = states_of(game(("reveal", SAFE)))
CHORDED = states_of(game(("flag", MINE), ("chord", CLUE)))


def visit(player):
    player.visit(field=FIELD, seed=SEED)


def start(player, hand=None):
    """Open the game and make the first reveal. Returns the hand, by default the mouse."""
    hand = hand or player.mouse
    visit(player)
    hand.reveal(FIRST)
    assert player.states == OPENED
    return hand


def win(hand, played):
    """Reveal every safe cell that is still covered in the Python game."""
    for cell in map(played.size.cell, range(played.size.area)):
        if played.position.is_covered(cell) and cell not in played.layout.mines:
            hand.reveal(cell)
            played.reveal(*cell)
