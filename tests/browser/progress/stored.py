"""What lies in a player's browser, and the files that go in and out."""

import json
from pathlib import Path

SAMPLES = Path(__file__).parents[2] / "samples"
NOON_MS = 1_893_499_200_000  # 1 January 2030, UTC

BLOCK = """for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, {
  get() { throw new DOMException("Access is denied.", "SecurityError"); } })"""

_TRANSACT = """async ([name, writes]) => {
  const { answer, transact } = await import(MODULES + "storage/database.js");
  return transact([name], ({ [name]: store }) => {
    for (const [key, value] of writes) store.put(value, key);
    return answer(store.getAll());
  });
}"""


def sample(name):
    return (SAMPLES / name).read_text("utf-8")


def result(number, **changes):
    """A Beginner win, a minute after the one numbered before it."""
    return {
        "version": 1,
        "id": f"game{number}",
        "field": "beginner",
        "seed": f"seed{number}",
        "daily": None,
        "outcome": "won",
        "ended": NOON_MS + number * 60_000,
        "timeMs": 30_000,
        "flags": 3,
        "clicks": 30,
        "bbbv": 15,
        "bbbvSolved": 15,
        "noGuess": False,
        "hinted": False,
        "known": False,
    } | changes


def with_later_settings(settings):
    """The first release's settings, as they are read now."""
    switches = dict.fromkeys(("classic", "fair", "plainSeconds", "questionMarks"), False)
    keys = settings["keys"] | {"hint": ["h"], "takeBack": ["t"]}
    return settings | switches | {"noGuess": "", "keys": keys}


def backup(results=(), replays=()):
    whole = {"format": "minewise-backup", "version": 1, "results": results, "replays": replays}
    return json.dumps(whole)


def run(player, script, argument=None):
    """Evaluate a function in which MODULES is the address of the page's own modules."""
    modules = "new URL('..', document.querySelector('script[type=module]').src)"
    return player.page.evaluate(script.replace("MODULES", modules), argument)


def store(player, name, writes=()):
    """Every value of an IndexedDB store, after these keys and values are written to it."""
    return run(player, _TRANSACT, [name, [list(write) for write in writes]])


def add_results(player, results):
    """Put results into the history, behind the back of the page that is open."""
    script = """async (results) =>
      (await import(MODULES + "storage/history.js")).merge(results, [])"""
    assert run(player, script, results) == len(results)


def history(player):
    """The results that count, without a visit to the statistics."""
    return run(player, "async () => (await import(MODULES + 'storage/history.js')).readHistory()")


def outcomes(player):
    return sorted(each["outcome"] for each in history(player))


def write_item(player, name, text):
    player.page.evaluate("([name, text]) => localStorage.setItem(name, text)", [name, text])


def link(player, member):
    """Make it this device of a profile, behind the back of the page that is open."""
    kept = {name: getattr(member, name) for name in ("profile", "name", "device", "secret")}
    write_item(player, "minewise.profile", json.dumps({"version": 1} | kept))


def everything(player):
    stores = {name: store(player, name) for name in ("saves", "results", "replays", "aside")}
    return stores | player.page.evaluate("({ ...localStorage })")


def download(player, button):
    with player.page.expect_download() as started:
        player.button(button).click()
    return started.value.path().read_bytes()


def export(player):
    return json.loads(download(player, "Export backup"))


def import_file(player, content, tick=()):
    """Choose a file, given as a path, text or bytes, and return what the page says.

    If the page asks what else to take from it, the boxes with these labels are ticked.
    """
    if not isinstance(content, Path):
        body = content.encode() if isinstance(content, str) else content
        content = {"name": "backup.json", "mimeType": "application/json", "buffer": body}
    player.page.get_by_label("Backup file").set_input_files(content)
    status = player.page.locator("#data-status")
    question = player.page.get_by_role("dialog")
    player.until(lambda: status.text_content() != "Working…" or question.count())
    for label in tick:
        question.get_by_label(label).check()
    if question.count():
        player.press("Continue")
        player.until(lambda: status.text_content() != "Working…")
    return status.text_content()


def give(player, results):
    """Bring the player to the statistics, with these results."""
    player.visit("/stats")
    assert import_file(player, backup(results)).startswith(f"Imported {len(results)} new")
    player.page.get_by_role("heading", name="History").wait_for()


def erase(player):
    player.press("Erase everything")
    with player.page.expect_event("load"):
        player.button("Yes, erase").click()
    player.page.get_by_text("Everything is erased.").wait_for()


def all_but_caches(player):
    """What the coach has worked out is written whenever its answer comes."""
    kept = everything(player)
    kept.pop("minewise.ranking", None)
    return kept | {"saves": [text for text in kept["saves"] if '"summary":' not in text]}
