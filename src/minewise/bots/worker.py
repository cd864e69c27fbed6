"""The program of a bot's process: a line of JSON with a position in, and one with a cell out.

Its first line says whether the bot was loaded. It is never given a layout, or a field's seed.
"""

import json
import os
import random
import reprlib
import sys
from contextlib import suppress

from minewise.bots.loading import Bot, describe, load
from minewise.rules import InputError, Position, Size

Answer = dict[str, object]


def main(name: str, random_seed: str = "") -> None:
    # The pipes are moved aside, so that what the bot prints or reads, even in C, cannot touch them.
    questions, answers = os.fdopen(os.dup(0)), os.dup(1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    del sys.argv[1:]

    def send(answer: Answer) -> None:
        os.write(answers, f"{json.dumps(answer)}\n".encode())

    random.seed(random_seed or None)
    try:
        bot = load(name)
    except BaseException as error:
        send({"fault": str(error) if isinstance(error, InputError) else f"{describe(error)}."})
        return
    if random_seed and (numpy := sys.modules.get("numpy")):
        numpy.random.seed(int(random_seed))
    send({})
    for line in questions:
        *size, cells = json.loads(line)
        send(_ask(bot, Position(Size(*size), bytes.fromhex(cells))))


def _ask(bot: Bot, position: Position) -> Answer:
    try:
        cell = bot(position)
    except BaseException as error:
        return {"fault": f"It raised {describe(error)}."}
    try:
        return {"cell": position.size.index(cell)}  # type: ignore[arg-type]
    except Exception as error:
        wrong = "off the field" if isinstance(error, InputError) else "not a row and a column"
        with suppress(Exception):
            return {"fault": f"It returned {reprlib.repr(cell)}, which is {wrong}."}
        return {"fault": f"It returned something that is {wrong}."}


if __name__ == "__main__":
    main(*sys.argv[1:])
