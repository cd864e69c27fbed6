"""`minewise review`: judge a replay."""

from typing import Annotated

import typer

from minewise.cli.sources import GameOption, read_replay
from minewise.cli.terminal import JsonOption, say, write_json


def review(
    file: Annotated[
        str,
        typer.Argument(
            help="An AVF, EVF, EVFS, MVF, RMV or RAWVF replay, or - for standard input."
        ),
    ],
    game: GameOption = 1,
    as_json: JsonOption = False,
) -> None:
    """Judge each move of a replay by what could be known then."""
    from minewise.cli.report import print_report
    from minewise.coach.review import review as judged
    from minewise.solver import fewest_clicks

    replay, notes = read_replay(file, game)
    found = judged(replay)
    say(notes, aside=as_json)
    if not as_json:
        print_report(replay, found)
        return
    width, height, mines = replay.layout.size.numbers
    moves = [
        {"time_ms": each.move.time_ms, "kind": each.move.kind}
        | {"row": each.move.cell[0], "column": each.move.cell[1], "verdict": each.verdict}
        for each in found.moves
    ]
    write_json(
        {"width": width, "height": height, "mines": mines, "result": found.result}
        | {"time_ms": found.time_ms, "bbbv": found.bbbv, "bbbv_solved": found.bbbv_solved}
        | {"clicks": len(moves), "fewest_clicks": len(fewest_clicks(replay.layout))}
        | {"moves": moves}
    )
