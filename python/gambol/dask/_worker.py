"""What runs on a worker."""

import json
from collections.abc import Sequence
from typing import Any

from distributed import get_worker

from gambol import tables
from gambol._input import Line, ask_lines


def solve_part(lines: Sequence[Line], options: dict[str, Any]) -> str:
    """The JSON lines of one part, solved on this task's thread."""
    if options.get("method") == "optimal" and options.keys().isdisjoint(
        ("moves", "metric", "ignore")
    ):
        # The store builds a table once on a machine and loads it once in a process. Asking for it
        # first gives the build all of the worker's threads, which would only wait for it.
        tables.build("optimal", memory=options["memory"], threads=get_worker().state.nthreads)
    answers = ask_lines("cube solve", options, lines, threads=1)
    return "".join(
        json.dumps(answer, ensure_ascii=False, separators=(",", ":")) + "\n" for answer in answers
    )
