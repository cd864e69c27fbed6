from minewise.rules import Game, Size
from tests.browser.progress import stored
from tests.browser.review import reviewer

SIZE, FIRST = Size.parse("100x100/1500"), (3, 3)

# Thousands of moves, made in one call.
PLAY_ON = """async (cells) => {
  const { fromSave, toSave } = await import(MODULES + "model/record.js");
  const { Save } = await import(MODULES + "storage/saves.js");
  const save = new Save("practice");
  const solo = fromSave(await save.read());
  for (const cell of cells) solo.play("reveal", cell);
  await save.write(toSave(solo));
}"""


def test_the_largest_field_is_chosen_saved_won_and_reviewed(desktop):
    desktop.visit()
    desktop.choose_field("Large")
    assert desktop.mines_left == 1500
    desktop.visit(field=str(SIZE), seed="winter")
    desktop.mouse.reveal(FIRST)
    game = Game(SIZE, "winter")
    game.reveal(*FIRST)
    faces = game.layout.faces
    mine, last = min(game.layout.mines), first_apart_from_openings(faces)
    desktop.visit("/settings")
    rest = [at for at, face in enumerate(faces) if face <= 8 and at != last]
    # A reopened game shows its last move, so that is made beside the mine.
    stored.run(desktop, PLAY_ON, [*rest, SIZE.index(FIRST)])

    desktop.visit()
    desktop.press("Resume")
    desktop.mouse.flag(mine)
    assert desktop.page.evaluate("localStorage['minewise.save.practice.tail'].length") < 3000
    desktop.reload()
    desktop.press("Resume")
    assert (desktop.state(mine), desktop.mines_left) == ("flagged", 1499)
    desktop.wait(3_600_000)
    desktop.keyboard.reveal(SIZE.cell(last))
    figures = desktop.page.locator("#figures dd")
    assert figures.evaluate_all("all => all.every((dd) => dd.scrollWidth <= dd.clientWidth)")
    assert desktop.result["3BV"] == str(game.layout.bbbv)

    desktop.wait(1000)
    reviewer.press_review(desktop)
    assert reviewer.game_figures(desktop)["3BV"] == str(game.layout.bbbv)
    assert stored.outcomes(desktop) == ["won"]


def first_apart_from_openings(faces):
    around = SIZE.around
    return next(
        at for at, face in enumerate(faces) if 0 < face <= 8 and all(faces[n] for n in around[at])
    )
