"""The script that runs ms-toollib: a replay on standard input, its contents as JSON on the output.

For the kind `many`, each replay follows a line with its kind and length, and a line answers it.
It stands alone, so that it starts quickly, and it sets its own limits before it reads a byte.
"""

import ctypes
import json
import os
import signal
import struct
import sys
from contextlib import suppress


def main(kind: str, library_folder: str, seconds: str, megabytes: str) -> None:
    _limit(int(seconds), int(megabytes) * 2**20)
    # Whatever the library prints must not get into the answer.
    with os.fdopen(os.dup(1), "w", encoding="ascii") as answer:
        os.dup2(2, 1)
        sys.path.append(library_folder)
        given = sys.stdin.buffer
        if kind != "many":
            answer.write(json.dumps(_unpack(kind, given.read())))
        while kind == "many" and (heading := given.readline().decode().split()):
            unpacked = _unpack(heading[0], given.read(int(heading[1])))
            print(json.dumps(unpacked), file=answer, flush=True)


def _unpack(kind: str, data: bytes) -> dict[str, object]:
    import ms_toollib

    video = getattr(ms_toollib, f"{kind.title()}Video")(raw_data=data)
    # Not `analyse`, which keeps a copy of the field for each move.
    video.parse()
    events = []
    for each in video.events:
        if (event := each.event) and event.is_mouse():
            mouse = event.unwrap_mouse()
            if mouse.mouse != "mv":
                events.append((round(1000 * each.time), mouse.mouse, mouse.x, mouse.y))
    board = enumerate(video.board)
    return {
        "width": video.column,
        "height": video.row,
        "mines": [(row, at) for row, faces in board for at, face in enumerate(faces) if face < 0],
        "cell_pixels": video.pix_size,
        "mode": video.mode,
        "player": video.player_identifier,
        "events": events,
        "stated_mines": video.mine_num,
        "stated_bbbv": video.bbbv,
        "stated_time_ms": video.rtime_ms,
        "stated_win": video.is_completed,
    }


if sys.platform == "win32":

    def _limit(seconds: int, memory: int) -> None:
        """A job object, with limits on time (0x2) and memory (0x100), and no crash box (0x400)."""
        windows = ctypes.WinDLL("kernel32")
        windows.CreateJobObjectW.restype = ctypes.c_void_p
        job, this_process = ctypes.c_void_p(windows.CreateJobObjectW(None, None)), -1
        basic = (seconds * 10**7, 0, 0x2 | 0x100 | 0x400, 0, 0, 0, 0, 0, 0)
        limits = struct.pack("qqINNINII6Q4N", *basic, *[0] * 6, memory, 0, 0, 0)
        extended_limits = 9
        windows.SetInformationJobObject(job, extended_limits, limits, len(limits))
        windows.AssignProcessToJobObject(job, ctypes.c_void_p(this_process))

else:

    def _limit(seconds: int, memory: int) -> None:
        import resource

        limits = {resource.RLIMIT_CORE: 0, resource.RLIMIT_CPU: seconds, resource.RLIMIT_AS: memory}
        for what, most in limits.items():
            # A stricter limit may be in force already, and macOS takes none on memory.
            with suppress(ValueError, OSError):
                resource.setrlimit(what, (most, most))
        # An abort becomes a plain exit, or the system's crash reporter would keep a dump anyway.
        with suppress(OSError, AttributeError):
            libc = ctypes.CDLL(None)
            libc.signal(signal.SIGABRT, libc._exit)


if __name__ == "__main__":
    main(*sys.argv[1:])
