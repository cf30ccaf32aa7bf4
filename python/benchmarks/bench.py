"""Measures the Python package: a call's cost, `kociemba` beside it, and Dask on two workers."""

import argparse
import json
import statistics
import subprocess
import tempfile
import time
import timeit
from collections.abc import Callable
from pathlib import Path

import gambol
from gambol.compat import kociemba as stand_in


def random_cubes(count: int) -> list[str]:
    scrambles = gambol.cube.scramble(seed=1, count=count).scrambles or []
    return [scramble.facelets for scramble in scrambles]


def calls(bench: Path) -> None:
    """The same quick calls from Python and, by `gambol-bench calls`, from Rust."""
    printed = subprocess.run([bench, "calls"], capture_output=True, check=True).stdout
    from_rust = json.loads(printed)
    from_python: dict[str, Callable[[], object]] = {
        "cube solve": lambda: gambol.cube.solve("R U"),
        "knight at": lambda: gambol.knight.at("8x8", step=30),
        "roll solve": lambda: gambol.roll.solve("e2 e3 0 8 1 2 1 1"),
    }
    for name, call in from_python.items():
        python, rust = min(timeit.repeat(call, number=1000, repeat=9)) * 1000, from_rust[name]
        print(f"{name:<12} {python:.1f} µs, from Rust {rust:.1f} µs: {python - rust:.1f} µs more")


def beside_kociemba(count: int) -> None:
    import kociemba

    cubes = random_cubes(count)
    solvers: dict[str, Callable[[str], str]] = {
        "kociemba": kociemba.solve,
        "gambol.cube": lambda cube: gambol.cube.solve(cube, threads=1).solution or "",
        "gambol.compat": stand_in.solve,
    }
    seconds = {}
    for name, solve in solvers.items():
        solve(cubes[0])
        start, start_cpu = time.perf_counter(), time.process_time()
        length = statistics.mean(len(solve(cube).split()) for cube in cubes)
        # Time on a second core counts too, since the peer uses one.
        seconds[name] = max(time.perf_counter() - start, time.process_time() - start_cpu)
        each, ratio = seconds[name] / count * 1000, seconds["kociemba"] / seconds[name]
        print(f"{name:<14} {each:.2f} ms a cube, mean length {length:.2f}: {ratio:.1f}×")


def two_workers(count: int, turns: int, memory: str) -> None:
    from distributed import Client

    from gambol import dask

    scrambles = gambol.cube.scramble(seed=2, count=count).scrambles or []
    cubes = [" ".join(scramble.scramble.split()[:turns]) for scramble in scrambles]
    seconds = {}
    for workers in (1, 2):
        local = {"threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": None}
        with Client(n_workers=workers, **local) as client, tempfile.TemporaryDirectory() as folder:
            client.run(gambol.tables.build, "optimal", memory=memory)
            start = time.perf_counter()
            dask.solve(
                cubes, folder, scheduler=client, part_size=4, method="optimal", memory=memory
            )
            seconds[workers] = time.perf_counter() - start
    ratio = seconds[1] / seconds[2]
    print(f"one worker {seconds[1]:.1f} s, two workers {seconds[2]:.1f} s: {ratio:.2f}×")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parts = parser.add_subparsers(required=True)
    part = parts.add_parser("calls")
    part.add_argument("--bench", type=Path, default="target/release/gambol-bench")
    part.set_defaults(run=calls)
    part = parts.add_parser("kociemba")
    part.add_argument("--count", type=int, default=500)
    part.set_defaults(run=beside_kociemba)
    part = parts.add_parser("dask")
    part.add_argument("--count", type=int, default=200)
    part.add_argument("--turns", type=int, default=15)
    part.add_argument("--memory", default="228M")
    part.set_defaults(run=two_workers)
    arguments = vars(parser.parse_args())
    arguments.pop("run")(**arguments)


if __name__ == "__main__":
    main()
