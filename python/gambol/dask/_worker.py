"""What runs on a worker."""

import functools
import json
import threading
from collections.abc import Sequence
from typing import Any

from distributed import get_worker

from gambol import tables
from gambol._input import Line, ask_lines

_BUILDING = threading.Lock()


@functools.cache
def _build(memory: str) -> None:
    """Build with all of the worker's threads, which would otherwise wait for one of them."""
    tables.build("optimal", memory=memory, threads=get_worker().state.nthreads)


def solve_part(lines: Sequence[Line], options: dict[str, Any]) -> str:
    """The JSON lines of one part, solved on this task's thread.

    The library builds a table once on a machine, and loads it once in a process.
    """
    if options["method"] == "optimal" and options.keys().isdisjoint(("moves", "metric", "ignore")):
        with _BUILDING:
            _build(options["memory"])
    answers = ask_lines("cube solve", options, lines, threads=1)
    return "".join(
        json.dumps(answer, ensure_ascii=False, separators=(",", ":")) + "\n" for answer in answers
    )
