"""A job, handed to Dask part by part. Dask schedules the parts and repeats those it loses."""

import asyncio
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, Unpack

from distributed import Client, Future, as_completed
from distributed.system import MEMORY_LIMIT

from gambol import _native, cube
from gambol._errors import GambolError, fault, invalid
from gambol._input import Line
from gambol._native import say
from gambol.cube._positions import Positions, as_text, fields_of, lines_of, problems_of
from gambol.dask._job import Job, digest
from gambol.dask._worker import solve_part

_SHORTEST = ("all", "moves", "metric", "ignore")
# The tables of a job that names no size: a third of the smallest worker's memory, up to this.
_MAX_DEFAULT_MEMORY = 2560 << 20
# Dask pauses a worker at this share of its limit, and tables are never given back.
_PAUSED_AT = 0.8
# What a worker takes before it has any table.
_WORKER_BYTES = 128 << 20
# A job is cut into about this many parts, unless they would be too long to lose.
_PARTS = 500
# The parts that the scheduler knows of at once, so that its memory does not grow with the job.
_WINDOW = 20_000


def solve(
    positions: Positions,
    output: str | os.PathLike[str],
    *,
    scheduler: str | Client | None = None,
    part_size: int | None = None,
    column: str | int | None = None,
    encoding: str | None = None,
    progress: Callable[[int, int], object] | None = None,
    **options: Unpack[cube.SolveOptions],
) -> Job:
    """Solve every position, or every line of a file, and keep the results in the folder `output`.

    `scheduler` is the address of a `dask scheduler`, or a `Client`; without one, a local cluster
    is started. Results are written in parts of `part_size` positions, so the same call again goes
    on where a stopped one was. `progress` is told how many are answered, and of how many. The
    other options are those of `gambol.cube.solve_many`.
    """
    if part_size is not None and part_size < 1:
        raise invalid("bad_arguments", say("python-empty-part"))
    asked = _checked(options)
    job = Job._existing(Path(output))
    lines: Sequence[Line]
    if isinstance(positions, os.PathLike):
        lines = lines_of(positions, asked, column, encoding)
        if job is not None and job._digest != digest(lines) and column is None:
            # The folder's parts may be of every line, headings too. It goes on as it began.
            lines = _native.read_problems(positions, encoding, None)
    else:
        problems = problems_of(positions, column, lambda it: as_text(it, asked, "form"))
        lines = [(number, problem, None, 0) for number, problem in enumerate(problems, 1)]
    if job is not None:
        _refuse_another(job, lines, asked)
        if not job._missing():
            return job
    with _connected(scheduler) as client:
        with _as_a_fault():
            fixed = _with_memory(asked if job is None else job.options, client)
        if job is None:
            job = Job._create(
                Path(output), lines, fixed, part_size or _part_size(len(lines), asked)
            )
        _run(job, lines, client, progress)
    return job


@contextmanager
def _as_a_fault() -> Iterator[None]:
    """Dask has exceptions of many kinds for a scheduler or a worker that is gone."""
    try:
        yield
    except GambolError:
        raise
    except (Exception, asyncio.CancelledError) as error:
        raise fault(
            "cluster", say("python-cluster-failed", type=type(error).__name__, error=error)
        ) from error


def _checked(options: cube.SolveOptions) -> dict[str, Any]:
    """The options that are set, with the method named. A bad one is raised before any work."""
    given = fields_of(options).items()
    asked = {name: it for name, it in given if it is not None and it is not False}
    del asked["position"]
    is_shortest = asked.get("device") == "gpu" or not asked.keys().isdisjoint(_SHORTEST)
    asked.setdefault("method", "optimal" if is_shortest else "fast")
    time = {"time": asked["time"]} if "time" in asked else {}
    _native.ask("cube solve", {"method": "kvant", **time}, 1)
    try:
        _native.ask("cube solve", {**asked, "form": None, "time": 0}, 1)
    except GambolError as error:
        # Only the workers need a GPU.
        if error.code != "no_gpu":
            raise
    return asked


def _refuse_another(job: Job, lines: Sequence[Line], asked: dict[str, Any]) -> None:
    fixed = {"memory": job.options["memory"]} if "memory" in job.options else {}
    if job._digest != digest(lines):
        reason = say("python-other-positions", folder=job.folder)
    elif fixed | asked != job.options:
        reason = say("python-other-options", folder=job.folder, options=job.options)
    else:
        return
    raise invalid("other_job", reason)


@contextmanager
def _connected(scheduler: str | Client | None) -> Iterator[Client]:
    if isinstance(scheduler, Client):
        yield scheduler
        return
    # Solving needs no GIL, so one process is enough, and its threads share one table.
    local = {"n_workers": 1, "host": "127.0.0.1", "dashboard_address": None}
    with _as_a_fault():
        client = Client(scheduler, **({} if scheduler else local), set_as_default=False)
    with client:
        yield client


def _part_size(problems: int, asked: dict[str, Any]) -> int:
    slow = asked["method"] == "optimal" or "time" in asked or asked.get("max_length", 20) < 20
    return max(1 if slow else 100, min(problems // _PARTS, 50 if slow else 10_000))


def _with_memory(asked: dict[str, Any], client: Client) -> dict[str, Any]:
    """Left to itself each machine would choose its own tables, and so its own answers."""
    if asked["method"] != "optimal" and "memory" not in asked:
        return asked
    client.wait_for_workers(1)
    workers = client.scheduler_info(n_workers=-1)["workers"].values()
    least = min(worker["memory_limit"] or MEMORY_LIMIT for worker in workers)
    room = max(int(_PAUSED_AT * least) - _WORKER_BYTES, 0)
    memory = asked.get("memory", f"{min(least // 3, room, _MAX_DEFAULT_MEMORY) >> 20}M")
    if _native.memory_bytes(memory) > room:
        raise invalid(
            "not_enough_memory",
            say("python-worker-memory", limit=least >> 20, room=room >> 20, memory=memory),
        )
    return asked | {"memory": memory}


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

    def results() -> Iterator[tuple[int, str]]:
        with _as_a_fault():
            submit(_WINDOW)
            for future in finished:
                yield running.pop(future), future.result()
                future.release()
                submit(1)

    try:
        for part, text in results():
            job._store(part, text)
            answered += len(lines[job._span(part)])
            if progress is not None:
                progress(answered, job.problems)
    finally:
        # A scheduler that is gone has nothing to cancel.
        with suppress(Exception):
            client.cancel(list(running))
