"""A job's folder: `job.json`, which says what was asked, and a file for each finished part."""

import hashlib
import json
import os
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, Self

from gambol._errors import invalid
from gambol._input import Line
from gambol._native import say
from gambol.cube import SolveResult

FORMAT = 1
_MANIFEST = "job.json"


def digest(lines: Sequence[Line]) -> str:
    """What tells one input from another, however its file was encoded."""
    hashed = hashlib.sha256()
    for number, problem, label, _ in lines:
        entry = [number, problem if isinstance(problem, str) else None]
        hashed.update(json.dumps(entry if label is None else [*entry, label]).encode())
    return hashed.hexdigest()


def _replace(path: Path, text: str) -> None:
    """Write a file whole or not at all."""
    with tempfile.TemporaryDirectory(prefix=".gambol-", dir=path.parent) as folder:
        temporary = Path(folder, path.name)
        with temporary.open("w", encoding="utf-8", newline="\n") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(path)


class Job:
    """The results in a folder, finished or not. Iterating gives them in the input's order."""

    folder: Path
    problems: int
    """How many positions the job has."""
    options: dict[str, Any]
    """The options of every solve, with the `memory` that fixes the tables' size."""

    def __init__(self, folder: str | os.PathLike[str]) -> None:
        self.folder = Path(folder)
        path = self.folder / _MANIFEST
        try:
            manifest = json.loads(path.read_bytes())
            if (found := manifest["format"]) == FORMAT:
                self.problems, self.options = int(manifest["problems"]), dict(manifest["options"])
                self._part_size, self._digest = int(manifest["part_size"]), manifest["sha256"]
                self._parts = range(-(-self.problems // self._part_size))
        except (ValueError, KeyError, TypeError, ZeroDivisionError) as error:
            raise invalid("bad_job", say("python-no-job", path=path)) from error
        if found != FORMAT:
            raise invalid("bad_job", say("python-later-job", path=path, found=found))

    @classmethod
    def _existing(cls, folder: Path) -> Self | None:
        if (folder / _MANIFEST).exists():
            return cls(folder)
        if any(folder.glob("part-*.jsonl")):
            raise invalid("bad_job", say("python-parts-alone", folder=folder, manifest=_MANIFEST))
        return None

    @classmethod
    def _create(
        cls, folder: Path, lines: Sequence[Line], options: dict[str, Any], part_size: int
    ) -> Self:
        manifest = {
            "format": FORMAT,
            "problems": len(lines),
            "sha256": digest(lines),
            "part_size": part_size,
            "options": options,
        }
        folder.mkdir(parents=True, exist_ok=True)
        _replace(folder / _MANIFEST, json.dumps(manifest, indent=2) + "\n")
        return cls(folder)

    def _path(self, part: int) -> Path:
        return self.folder / f"part-{part:08}.jsonl"

    def _span(self, part: int) -> slice:
        return slice(part * self._part_size, min((part + 1) * self._part_size, self.problems))

    def _missing(self) -> list[int]:
        return [part for part in self._parts if not self._path(part).exists()]

    def _store(self, part: int, text: str) -> None:
        _replace(self._path(part), text)

    @property
    def answered(self) -> int:
        """How many positions have their result."""
        spans = map(self._span, self._missing())
        return self.problems - sum(span.stop - span.start for span in spans)

    def __iter__(self) -> Iterator[SolveResult]:
        for path in filter(Path.exists, map(self._path, self._parts)):
            with path.open(encoding="utf-8") as file:
                yield from (SolveResult(json.loads(line)) for line in file)

    def __repr__(self) -> str:
        return f"<Job in {self.folder}: {self.answered:,} of {self.problems:,} answered>"
