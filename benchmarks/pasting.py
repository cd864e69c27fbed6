"""How pasted positions fare, and how long the reader takes over the worst text.

python -m benchmarks.pasting [GAMES]
"""

import sys
import time
from collections import Counter
from contextlib import suppress

from minewise.formats import LARGEST_FILE_BYTES, read
from minewise.rules import InputError
from tests.formats.pasting import outcomes

PIECES = (
    "H",
    "1",
    " ",
    "\n",
    "|",
    "||1||",
    "1,",
    "1 2 ",
    "-",
    "-\n",
    "ab ",
    "\ufdfa",
    "> ",
    ":",
    "`",
)
PIECES += (
    "1 mines ",
    "1x",
    "[",
    "{#",
    "💣",
    "1.*x@ob~\n",
    " " * 500 + "\n",
    "1H" * 200 + "\n",
    "ab\n1H\n",
)


PIECES += tuple(piece * 150 + "\n" for piece in ("|", "\ufdfa", "1 ", ", ", "1x", "9 mines "))


def seconds_to_read(text):
    started = time.process_time()
    with suppress(InputError):
        read(text.encode()[:LARGEST_FILE_BYTES], mines=1)
    return time.process_time() - started


def main(games):
    counts = Counter(outcome for seed in range(games) for outcome in outcomes(seed))
    print(f"{counts.total():,} pastes of positions from {games:,} games:")
    for outcome in ("right", "asked", "margin", "refused", "misread"):
        print(f"  {outcome:8}{counts[outcome]:8,}")
    seconds, piece, length = max(
        (seconds_to_read("1" + piece * (length // len(piece)) + "H"), piece[:12], length)
        for piece in PIECES
        for length in (900, 20_000, 150_000, 390_000, LARGEST_FILE_BYTES)
    )
    print(f"Slowest text: {seconds:.2f} s of CPU, for {length:,} characters of {piece!r}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 2000)
