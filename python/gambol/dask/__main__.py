"""`python -m gambol.dask`: a job from the command line."""

import argparse
import sys
from collections import Counter
from pathlib import Path

from gambol import GambolError, InputError, dask

_EXIT_CODES = {"solved": 0, "impossible": 1, "invalid": 2, "gave_up": 3}


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="python -m gambol.dask",
        description="Solve a file of cubes on a Dask cluster. Run it again to go on after a stop.",
        epilog="Example: python -m gambol.dask cubes.txt results --method optimal --memory 2.5G",
    )
    add = parser.add_argument
    add("positions", type=Path, help="a list of cubes")
    add("output", type=Path, help="the folder for the results")
    add("--scheduler", metavar="ADDRESS", help="of a dask scheduler [default: a local cluster]")
    add("--part-size", type=int, metavar="N", help="the positions in each file of results")
    add = parser.add_argument_group("as in gambol cube solve").add_argument
    for name in (
        "method",
        "memory",
        "to",
        "moves",
        "metric",
        "ignore",
        "device",
        "form",
        "face-order",
        "notation",
        "column",
        "encoding",
    ):
        add(f"--{name}")
    add("--max-length", type=int, metavar="N")
    add("--time", type=float, metavar="SECONDS")
    add("--all", action="store_true")
    add("--niss", action="store_true")
    return parser


def _show(answered: int, problems: int) -> None:
    if sys.stderr.isatty():
        end = "\n" if answered == problems else ""
        print(f"\r{answered:,} of {problems:,} answered", end=end, file=sys.stderr, flush=True)


def main() -> int:
    """Run a job, and return the exit code that a batch of `gambol cube solve` would."""
    arguments = _parser().parse_args()
    try:
        job = dask.solve(**vars(arguments), progress=_show)
    except KeyboardInterrupt:
        print("\ngave up: The same command goes on from here.", file=sys.stderr)
        return _EXIT_CODES["gave_up"]
    except (GambolError, OSError) as error:
        status = "invalid" if isinstance(error, InputError) else "error"
        print(f"{status}: {error}", file=sys.stderr)
        return _EXIT_CODES.get(status, 4)
    statuses = Counter(result.status for result in job)
    counts = ", ".join(f"{count:,} {status}" for status, count in statuses.most_common())
    print(f"{job.folder}: {counts or 'no positions'}")
    return max((_EXIT_CODES[status] for status in statuses), default=0)


if __name__ == "__main__":
    sys.exit(main())
