"""Long work for a command: shared among the cores, with a progress bar."""

import os
import signal
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Annotated, TypeVar

import typer

Task = TypeVar("Task")
Done = TypeVar("Done")

JobsOption = Annotated[
    int | None, typer.Option(min=1, max=1024, help="Processes. By default, one for each core.")
]


def in_parallel(
    work: Callable[[Task], Done], tasks: Sequence[Task], jobs: int | None, most_at_once: int = 1
) -> Iterator[Done]:
    """The results, in the order of their tasks. A process takes `most_at_once` tasks at a time."""
    import multiprocessing

    if (jobs := min(jobs or _cores(), len(tasks))) <= 1:
        yield from map(work, tasks)
        return
    # Ctrl-C is for this process, which then ends the others. They inherit deafness to it, so that
    # it holds while they start; on Windows they cannot, and set it themselves.
    deaf = (signal.SIGINT, signal.SIG_IGN)
    listening = signal.signal(*deaf)
    with multiprocessing.get_context("spawn").Pool(jobs, signal.signal, deaf) as pool:
        signal.signal(signal.SIGINT, listening)
        yield from pool.imap(work, tasks, chunksize=min(len(tasks) // jobs, most_at_once))


def with_progress(done: Iterable[Done], total: int, doing: str) -> Iterator[Done]:
    """The bar is on standard error, and only if that is a terminal."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        yield from bar.track(done, total, description=doing)


def _cores() -> int:
    """Those that this process may use, which in a container can be few of the machine's."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
