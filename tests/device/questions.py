"""Seeded questions for `minewise.api`, each a name and a body, and a way to ask a worker."""

import base64
import json
import random

import msgspec

from minewise import Game, Size, best_move
from minewise.api.wire import SentPosition


def question(name, body):
    return name, msgspec.json.encode(body)


def hint(position, near=None):
    return question("hint", {"position": SentPosition.of(position), "near": near})


def odds(position):
    return question("review/odds", SentPosition.of(position))


def analysis(position):
    return question("analysis", SentPosition.of(position))


def no_guess(field, seed, grade=None):
    return question("no-guess", {"field": field, "seed": str(seed), "grade": grade})


def played(field, seed, slips=0.0):
    """A game as the solver plays it, except that a share of its moves are made at random."""
    size, chance, moves = Size.parse(field), random.Random(seed), []
    game = Game(size, str(seed))
    while game.status not in ("won", "lost"):
        covered = [at for at, state in enumerate(game.position.cells) if state == 9]
        slip = not moves or chance.random() < slips
        cell = size.cell(chance.choice(covered)) if slip else best_move(game.position)
        kind = "flag" if moves and slip and len(covered) > size.mines + 9 and seed % 2 else "reveal"
        game.play(kind, *cell)
        moves.append((300 * len(moves) + chance.randrange(300), kind, size.index(cell)))
        if kind == "flag" and cell not in game.layout.mines:
            game.play(kind, *cell)
            moves.append(moves[-1])
    mines = sorted(map(size.index, game.layout.mines))
    return {"width": size.width, "height": size.height, "mines": mines, "moves": moves}


_OPEN = """async () => {
  const { DeviceCoach, DeviceCrash } = await import(`${release}client/device/coach.js`);
  const files = await import(`${release}client/device/files.js`);
  const manifest = await files.fetchManifest();
  const coach = new DeviceCoach(() => files.fetchedFiles(manifest.files));
  const decoded = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  const ask = async ([name, body], signal) => {
    const bytes = decoded(body);
    const began = performance.now();
    const reply = await window.coach.ask(name, bytes, signal);
    const ms = performance.now() - began;
    return { refused: reply.refused, text: new TextDecoder().decode(reply.body), ms };
  };
  Object.assign(window, files, { DeviceCoach, DeviceCrash, manifest, coach, ask });
}"""


def open_device_page(page, url):
    """A page under the site's policy, with `manifest`, `coach` and `ask` among its globals."""
    page.goto(f"{url}/offline")
    page.evaluate("""() => {
      window.release = document.querySelector("link[href*='/static/']").href
        .replace(/(.*[/]static[/]\\w+[/]).*/, "$1");
    }""")
    page.evaluate(_OPEN)


def for_page(asked):
    name, body = asked
    return [name, base64.b64encode(body).decode()]


def ask_device(page, questions):
    """Each reply's `refused`, `text` and `ms`. As JSON text, which Playwright passes far faster."""
    script = """async (questions) => {
      const replies = [];
      for (const question of JSON.parse(questions)) replies.push(await ask(question));
      return JSON.stringify(replies);
    }"""
    return json.loads(page.evaluate(script, json.dumps(list(map(for_page, questions)))))
