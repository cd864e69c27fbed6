"""Solves the guide's live field from what it shows, with the solver for a head."""

from playwright.sync_api import expect

from minewise import Position, Size, solve
from tests.browser.player import STATES

# After a wrong answer, the field may show a layout that is only supposed.
_SUPPOSED = {"mine": "covered", "wrong flag": "flagged"}


def position_on_show(player):
    states = {cell: _SUPPOSED.get(state, state) for cell, state in player.states.items()}
    row, column = max(states)
    mines = player.mines_left + list(states.values()).count("flagged")
    return Position(Size(column + 1, row + 1, mines), bytes(map(STATES.index, states.values())))


def reply(player):
    return " ".join(player.page.locator("#reply p").text_content().split())


def new_drill(player):
    """Ask the lesson whose field is live for a drill, and wait for it."""
    stage = player.page.locator("#stage")
    before = stage.text_content()
    player.press("New drill")
    expect(stage).not_to_have_text(before, timeout=30_000)


def solve_drill(player, hand=None):
    """Solve the lesson's own field or a drill, whichever is on show. `hand` is the mouse."""
    hand = hand or player.mouse
    for kind, cell in _moves(position_on_show(player), player.page.text_content("#task")):
        getattr(hand, kind)(cell)
        if reply(player).startswith("Solved."):
            return
    raise AssertionError(f"The solver's moves left the drill at: {reply(player)}")


def _moves(position, task):
    odds = solve(position)
    if wrong := list(filter(position.is_flagged, odds.safe)):
        return [("flag", wrong[0])]
    if "chord" in task:
        cells = map(position.size.cell, range(position.size.area))
        return [("chord", cell) for cell in cells if _can_chord(position, cell)]
    if odds.safe or any(map(position.is_covered, odds.mines)):
        flags = [("flag", cell) for cell in sorted(odds.mines) if position.is_covered(cell)]
        return flags + [("reveal", cell) for cell in sorted(odds.safe)]
    risks = [
        (risk, (row, column))
        for row, line in enumerate(odds.probabilities)
        for column, risk in enumerate(line)
        if risk
    ]
    return [("reveal", min(risks)[1])]


def _can_chord(position, cell):
    around = position.neighbours(cell)
    flags = sum(map(position.is_flagged, around))
    return position.number(cell) == flags and any(map(position.is_covered, around))
