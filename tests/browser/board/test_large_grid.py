"""A field of 10,000 cells has elements only near the view."""

import pytest

from minewise import Game, Size
from tests.browser import winter
from tests.browser.devices import DESKTOP, PHONE
from tests.browser.player import states_of

FIELD = "100x100/1500"

MISPLACED = """grid => {
  const [field, view] = [grid, grid.closest(".scroller")].map((it) => it.getBoundingClientRect());
  const side = field.width / 100;
  const wrong = [...grid.querySelectorAll("[role=gridcell]")].filter((cell) => {
    const [row, column] = [cell.parentElement.ariaRowIndex, cell.ariaColIndex];
    const { x, y } = cell.getBoundingClientRect();
    const off = Math.hypot(x - field.x - (column - 1) * side, y - field.y - (row - 1) * side);
    return off > 0.5 || !cell.ariaLabel.startsWith(`Row ${row}, column ${column},`);
  });
  const corners = [view.left + 20, view.right - 20].flatMap((x) =>
    [view.top + 20, view.bottom - 20].map((y) => document.elementFromPoint(x, y)));
  const bare = corners.filter((each) => each.role !== "gridcell");
  return [...wrong, ...bare].map((each) => each.outerHTML);
}"""


def test_keys_and_scrolling_reach_every_cell_of_a_large_field_with_its_name_and_place(desktop):
    game = Game(Size.parse(FIELD), "winter")
    desktop.visit(field=FIELD, seed="winter")
    grid, scroller = desktop.grid, desktop.page.locator(".scroller")
    assert [grid.get_attribute(f"aria-{each}count") for each in ("row", "col")] == ["100", "100"]
    assert grid.evaluate(MISPLACED) == []
    covered = desktop.drawn((0, 0))

    desktop.keyboard.select((99, 0))
    desktop.keyboard.press("End", "Enter")
    game.reveal(99, 99)
    assert desktop.can_see(desktop.cell((99, 99)))
    assert desktop.drawn((99, 99)) != covered
    assert desktop.states.items() <= states_of(game).items()
    assert len(desktop.states) < 1200
    assert desktop.page.locator(".cells").bounding_box() == scroller.bounding_box()
    assert desktop.page.evaluate("document.documentElement.scrollHeight") == 800

    scroller.evaluate("scroller => scroller.scrollTo(1000, 1000)")
    desktop.until(lambda: (40, 40) in desktop.states)
    assert grid.evaluate(MISPLACED) == []
    assert (desktop.selection, grid.locator("[tabindex='0']").count()) == ((99, 99), 1)
    desktop.cell((40, 40)).click(button="right")
    desktop.wait()
    assert (desktop.state((40, 40)), desktop.selection) == ("flagged", (40, 40))
    assert desktop.drawn((40, 40)) != desktop.drawn((40, 41)) == covered


@pytest.mark.parametrize("hand", ["finger", "mouse", "keyboard"])
def test_a_field_larger_than_its_grid_is_won_in_the_classic_look(new_player, hand):
    player = new_player(PHONE if hand == "finger" else DESKTOP)
    player.change_setting("Theme", "Classic")
    game = Game(Size.parse("64x24/30"), "winter")
    player.visit(field="64x24/30", seed="winter")
    getattr(player, hand).reveal((3, 3))
    game.reveal(3, 3)
    winter.win(getattr(player, hand), game)
    assert "You won" in player.heard
    assert player.states.items() < states_of(game).items()
