"""What runs on a worker."""

import json
import threading
from collections.abc import Sequence
from concurrent.futures import CancelledError
from contextlib import suppress
from typing import Any

from distributed import get_worker

from gambol import InputError, MachineError, _native
from gambol._input import Line, ask_lines

_BUILDING = threading.Lock()
_BUILT: set[tuple[str, str]] = set()


def _stop_if_unwanted() -> None:
    """Dask cannot stop a task that has begun. It only marks it, once no client waits for it."""
    worker = get_worker()
    task = worker.state.tasks.get(worker.get_current_task())
    if task is None or task.state == "cancelled":
        raise CancelledError


def _build(memory: str, metric: str) -> None:
    """Build with all of the worker's threads, which would otherwise wait for one of them."""
    with _BUILDING:
        if (memory, metric) not in _BUILT:
            fields, threads = {"memory": memory, "metric": metric}, get_worker().state.nthreads
            # Where the cache cannot be written, solving builds what it needs in memory. Where the
            # tables do not fit, it says so or does without them.
            with suppress(MachineError, InputError):
                _native.ask("tables build", fields, threads, _stop_if_unwanted)
            _BUILT.add((memory, metric))


def solve_part(lines: Sequence[Line], options: dict[str, Any]) -> str:
    """The JSON lines of one part, solved on one thread.

    The library builds a table once on a machine, and loads it once in a process.
    """
    metric = options.get("metric", "htm")
    is_plain = metric in ("htm", "qtm") and options.keys().isdisjoint(("moves", "ignore"))
    if options["method"] == "optimal" and is_plain:
        _build(options["memory"], metric)
    answers = ask_lines("cube solve", options, lines, 1, _stop_if_unwanted)
    return "".join(
        json.dumps(answer, ensure_ascii=False, separators=(",", ":")) + "\n" for answer in answers
    )
