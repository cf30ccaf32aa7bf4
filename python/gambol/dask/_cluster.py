"""A job, handed to Dask part by part. Dask schedules the parts and repeats those it loses."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, Unpack

from distributed import Client, Future, as_completed
from distributed.system import MEMORY_LIMIT

from gambol import _native, cube
from gambol._errors import invalid
from gambol._input import Line, Problems, listed
from gambol.dask._job import Job, digest
from gambol.dask._worker import solve_part

_SHORTEST = ("all", "moves", "metric", "ignore")
# The tables of a job that names no size: a third of the smallest worker's memory, up to this.
_MAX_DEFAULT_MEMORY = 2560 << 20
# A job is cut into about this many parts, unless they would be too long to lose.
_PARTS = 500
# The parts that the scheduler knows of at once, so that its memory does not grow with the job.
_WINDOW = 20_000


def solve(
    positions: Problems,
    output: str | os.PathLike[str],
    *,
    scheduler: str | Client | None = None,
    part_size: int | None = None,
    progress: Callable[[int, int], object] | None = None,
    **options: Unpack[cube.SolveOptions],
) -> Job:
    """Solve every position, or every line of a file, and keep the results in the folder `output`.

    `scheduler` is the address of a `dask scheduler`, or a `Client`; without one, a local cluster
    is started. Results are written in parts of `part_size` positions, so the same call again goes
    on where a stopped one was. `progress` is told how many are answered, and of how many. The
    other options are those of `gambol.cube.solve`.
    """
    if part_size is not None and part_size < 1:
        raise invalid("bad_arguments", "A part must have at least one position.")
    asked = _checked(options)
    lines: Sequence[Line]
    if isinstance(positions, os.PathLike):
        lines = _native.read_problems(positions)
    else:
        lines = list(enumerate(listed(positions), 1))
    job = Job._existing(Path(output))
    if job is not None:
        _refuse_another(job, lines, asked)
        if not job._missing():
            return job
    with _connected(scheduler) as client:
        if job is None:
            size = part_size or _part_size(len(lines), asked)
            job = Job._create(Path(output), lines, _with_memory(asked, client), size)
        _run(job, lines, client, progress)
    return job


def _checked(options: cube.SolveOptions) -> dict[str, Any]:
    """The options that are set, with the method named. A bad one is raised before any work."""
    asked = {name: value for name, value in options.items() if value is not None}
    if not asked.get("all"):
        asked.pop("all", None)
    asked.setdefault("method", "fast" if asked.keys().isdisjoint(_SHORTEST) else "optimal")
    time = {"time": asked["time"]} if "time" in asked else {}
    _native.ask("cube solve", {"method": "kvant", **time}, 1)
    _native.ask("cube solve", {**asked, "form": None, "time": 0}, 1)
    return asked


def _refuse_another(job: Job, lines: Sequence[Line], asked: dict[str, Any]) -> None:
    fixed = {"memory": job.options["memory"]} if "memory" in job.options else {}
    if job._digest != digest(lines):
        other = "other positions"
    elif fixed | asked != job.options:
        other = f"other options, {job.options}"
    else:
        return
    raise invalid("other_job", f"{job.folder} holds a job with {other}. Use a new folder.")


@contextmanager
def _connected(scheduler: str | Client | None) -> Iterator[Client]:
    if isinstance(scheduler, Client):
        yield scheduler
    elif scheduler is not None:
        with Client(scheduler, set_as_default=False) as client:
            yield client
    else:
        # Solving needs no GIL, so one process is enough, and its threads share one table.
        local = {"n_workers": 1, "host": "127.0.0.1", "dashboard_address": None}
        with Client(**local, set_as_default=False) as client:
            yield client


def _part_size(problems: int, asked: dict[str, Any]) -> int:
    slow = asked["method"] == "optimal" or "time" in asked or asked.get("max_length", 20) < 20
    return max(1 if slow else 100, min(problems // _PARTS, 50 if slow else 10_000))


def _with_memory(asked: dict[str, Any], client: Client) -> dict[str, Any]:
    """Left to itself each machine would choose its own tables, and so its own answers."""
    if asked["method"] != "optimal" or "memory" in asked:
        return asked
    client.wait_for_workers(1)
    workers = client.scheduler_info(n_workers=-1)["workers"].values()
    least = min(worker["memory_limit"] or MEMORY_LIMIT for worker in workers)
    return asked | {"memory": f"{min(least // 3, _MAX_DEFAULT_MEMORY) >> 20}M"}


def _run(
    job: Job, lines: Sequence[Line], client: Client, progress: Callable[[int, int], object] | None
) -> None:
    waiting, answered = iter(job._missing()), job.answered
    running: dict[Future[str], int] = {}
    finished = as_completed(loop=client.loop)

    def submit(count: int) -> None:
        for part in islice(waiting, count):
            # Dask would search plain arguments for tasks, item by item.
            task = partial(solve_part, lines[job._span(part)], job.options)
            future = client.submit(task, pure=False, priority=-part)
            running[future] = part
            finished.add(future)

    try:
        submit(_WINDOW)
        for future in finished:
            part = running.pop(future)
            job._store(part, future.result())
            future.release()
            submit(1)
            answered += len(lines[job._span(part)])
            if progress is not None:
                progress(answered, job.problems)
    finally:
        client.cancel(list(running))
