"""`python -m minewise.device [FOLDER]` builds what is missing, and copies it all to the folder."""

import os
import signal
import sys
from pathlib import Path

from minewise.device import BuildError, Parts


def main(destination: str | None = None) -> None:
    # As an exception, the signal also stops the running tool and removes the work folder.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if sys.platform != "win32":
        os.nice(10)
    parts = Parts()
    try:
        parts.build()
    except BuildError as error:
        sys.exit(f"{error}\n{error.output}".strip())
    except KeyboardInterrupt:
        sys.exit("The build of the device coach was stopped.")
    if destination:
        parts.copy_to(Path(destination))


if __name__ == "__main__":
    main(*sys.argv[1:])
