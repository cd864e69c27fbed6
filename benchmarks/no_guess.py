"""The time to make a no-guess field, and its 3BV, beside Simon Tatham's Mines.

    python -m benchmarks.no_guess

Needs Debian's sgt-puzzles. Times are mean CPU time a field, less the time that Mines takes to
start. 3BV is given as a share of the mean for random fields with the same start cells. The last two
columns show clumping and bare edges: a mine's mined neighbours, and the mines on the field's edge,
each as a share of the same in those random fields. Exits 1 if a target is missed.
"""

import hashlib
import os
import resource
import shutil
import statistics
import subprocess
import sys
import time

from minewise import Size, no_guess_field
from minewise.rules import Layout

FIELDS = 500
# For each size: the least speed as a multiple of the peer's, and the least share of 3BV.
TARGETS = {"30x16/99": (2, 0.95), "30x16/130": (1, 0.85), "30x24/180": (1, 0.85)}
MINES = shutil.which("sgt-mines", path=os.pathsep.join([*os.get_exec_path(), "/usr/games"]))


def by_minewise(size):
    """Milliseconds a field, and each field's layout and start cell."""
    began = time.process_time()
    fields = [no_guess_field(size, f"benchmark/{number}") for number in range(FIELDS)]
    ms = 1000 * (time.process_time() - began) / FIELDS
    return ms, [(field.layout, field.start) for field in fields]


def by_peer(size):
    start_up, _ = run_mines("--version")
    wanted = f"{size.width}x{size.height}n{size.mines}#benchmark"
    seconds, lines = run_mines("--generate", str(FIELDS), wanted)
    return 1000 * (seconds - start_up) / FIELDS, [read_field(size, line) for line in lines]


def run_mines(*arguments):
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    output = subprocess.check_output([MINES, *arguments], text=True)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before, output.splitlines()


def read_field(size, line):
    """Mines writes a bit a cell, with each half masked by hashes of the other."""
    column, row, masked = line.partition(":")[2].split(",")
    data = bytes.fromhex(masked.removeprefix("m"))
    front, back = data[: len(data) // 2], data[len(data) // 2 :]
    back = unmasked(back, front)
    bits = "".join(f"{byte:08b}" for byte in unmasked(front, back) + back)
    mines = frozenset(size.cell(index) for index, bit in enumerate(bits) if bit == "1")
    return Layout(size, mines), (int(row), int(column))


def unmasked(half, key):
    mask = b"".join(hashlib.sha1(b"%b%d" % (key, at)).digest() for at in range(len(half)))
    return bytes(byte ^ mask[at] for at, byte in enumerate(half))


def traits(layout):
    around = [layout.size.neighbours(mine) for mine in layout.mines]
    touching = sum(near in layout.mines for cells in around for near in cells)
    return layout.bbbv, touching, sum(len(cells) < 8 for cells in around)


def shares_of_random(size, fields):
    def means(layouts):
        return map(statistics.fmean, zip(*map(traits, layouts), strict=True))

    made = means(layout for layout, _ in fields)
    plain = means(Layout.seeded(size, str(at), start) for at, (_, start) in enumerate(fields))
    return [ours / theirs for ours, theirs in zip(made, plain, strict=True)]


def report(name, maker, size):
    ms, fields = maker(size)
    bbbv, clumping, edge = shares_of_random(size, fields)
    print(f"{name:14}{ms:7.2f} ms{bbbv:8.1%}{clumping:10.1%}{edge:8.1%}")
    return ms, bbbv


def main():
    if MINES is None:
        sys.exit("This needs sgt-mines. On Debian: apt-get install sgt-puzzles")
    missed = False
    for name, (speed, share) in TARGETS.items():
        size = Size.parse(name)
        print(f"{name:14}{'a field':>10}{'3BV':>8}{'clumping':>10}{'edge':>8}")
        ours, bbbv = report("Minewise", by_minewise, size)
        theirs, _ = report("Mines", by_peer, size)
        met = theirs > speed * ours and bbbv >= share
        verdict = "met" if met else "MISSED"
        print(f"{theirs / ours:.1f}x the speed; {speed}x with 3BV {share:.0%}: {verdict}\n")
        missed |= not met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
