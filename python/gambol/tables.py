"""The tables that the cube's solvers keep on disk, in `GAMBOL_CACHE` or the platform's cache.

A solver builds what it lacks by itself. `method` chooses one method's tables, `memory` only
those that solving with that much memory uses, and `metric`, `moves` and `costs` those for one
metric or one robot.

>>> build("fast").status
'ok'
>>> {table.status for table in verify("fast").tables}
{'ok'}
"""

import builtins
from typing import ClassVar, Literal

from gambol import _native
from gambol._result import Result

__all__ = ["Table", "TablesResult", "build", "clean", "list", "verify"]

Method = Literal["fast", "optimal"]
Metric = Literal["htm", "qtm", "axial", "axial-qtm"]


class Table(Result):
    """One table: `ok`, or `error` if it is damaged or cannot be written."""

    name: str
    bytes: int
    path: str


class TablesResult(Result):
    """What became of the tables. Its status is the worst of theirs."""

    _parts: ClassVar = {"tables": Table}

    folder: str
    tables: builtins.list[Table]


def _ask(verb: str, threads: int | None = None, **fields: str | None) -> TablesResult:
    return TablesResult(_native.ask(f"tables {verb}", fields, threads))


def list(
    method: Method | None = None,
    *,
    memory: str | None = None,
    metric: Metric | None = None,
    moves: str | None = None,
    costs: str | None = None,
) -> TablesResult:
    """List the tables that are on disk."""
    return _ask("list", method=method, memory=memory, metric=metric, moves=moves, costs=costs)


def build(
    method: Method | None = None,
    *,
    memory: str | None = None,
    metric: Metric | None = None,
    moves: str | None = None,
    costs: str | None = None,
    threads: int | None = None,
) -> TablesResult:
    """Build tables ahead of time, unless they are on disk and sound."""
    return _ask(
        "build", threads, method=method, memory=memory, metric=metric, moves=moves, costs=costs
    )


def verify(
    method: Method | None = None,
    *,
    memory: str | None = None,
    metric: Metric | None = None,
    moves: str | None = None,
    costs: str | None = None,
) -> TablesResult:
    """Check the tables that are on disk against their checksums."""
    return _ask("verify", method=method, memory=memory, metric=metric, moves=moves, costs=costs)


def clean(
    method: Method | None = None,
    *,
    memory: str | None = None,
    metric: Metric | None = None,
    moves: str | None = None,
    costs: str | None = None,
) -> TablesResult:
    """Remove tables from the disk."""
    return _ask("clean", method=method, memory=memory, metric=metric, moves=moves, costs=costs)
