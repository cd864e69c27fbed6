"""What a player does on the analyser's page."""

from playwright.sync_api import expect

from minewise.coach.words import percent
from minewise.solver import solve

_HAND_OVER = """([type, text, name, bytes]) => {
  const data = new DataTransfer();
  if (name) data.items.add(new File([new Uint8Array(bytes)], name));
  else data.setData("text/plain", text);
  const options = { bubbles: true, cancelable: true };
  document.body.dispatchEvent(type === "drop"
    ? new DragEvent(type, { ...options, dataTransfer: data })
    : new ClipboardEvent(type, { ...options, clipboardData: data }));
}"""


def arrive(player):
    player.page.goto("/analyse")
    return player


def submit(player, text):
    player.page.get_by_role("textbox", name="Paste a position").fill(text)
    player.button("Analyse").click()


def paste(player, text):
    player.page.evaluate(_HAND_OVER, ["paste", text, "", []])


def drop(player, name, data):
    player.page.evaluate(_HAND_OVER, ["drop", "", name, list(data)])


def expect_answer(player, headline):
    expect(player.page.locator("#editor:not([data-stale]) #headline")).to_have_text(headline)


def downloaded(player, button):
    with player.page.expect_download() as waiting:
        player.button(button).click()
    return waiting.value.path().read_bytes()


def assert_odds(player, position):
    """Each covered cell beside a number says the chance that the solver gives it."""
    names = player.grid.get_by_role("gridcell").evaluate_all("all => all.map(a => a.ariaLabel)")
    chances = [chance for row in solve(position).probabilities for chance in row]
    border = [
        at
        for at, near in enumerate(position.size.around)
        if position.cells[at] > 8 and any(position.cells[each] <= 8 for each in near)
    ]
    said = [names[at].rpartition(", ")[2] for at in border]
    assert said == [f"{percent(chances[at])} chance of a mine" for at in border] != []
