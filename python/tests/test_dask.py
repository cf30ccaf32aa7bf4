"""Jobs on a real `dask scheduler` and workers, each a process of its own, on loopback."""

import json
import subprocess
import sys

import pytest
from distributed import Client

import gambol
import gambol.dask
from gambol import cube

DASK = [sys.executable, "-m", "dask"]


class Cluster:
    def __init__(self, folder):
        self.file, self.processes = str(folder / "scheduler.json"), []
        self.start("scheduler", "--port", "0", "--dashboard-address", "127.0.0.1:0")
        self.client = Client(scheduler_file=self.file, set_as_default=False, timeout=120)
        self.address = self.client.scheduler.address

    def start(self, *arguments):
        common = ["--host", "127.0.0.1", "--no-dashboard", "--scheduler-file", self.file]
        self.processes.append(subprocess.Popen([*DASK, *arguments, *common]))

    def have_workers(self, count):
        for _ in range(count - len(self.client.nthreads())):
            self.start(
                "worker", "--no-nanny", "--nthreads", "1", "--dashboard-address", "127.0.0.1:0"
            )
        self.client.wait_for_workers(count, timeout=120)

    def close(self):
        self.client.close()
        for process in self.processes:
            process.kill()
            process.wait()


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    cluster = Cluster(tmp_path_factory.mktemp("cluster"))
    try:
        cluster.have_workers(2)
        yield cluster
    finally:
        cluster.close()


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    """Cubes of 11 turns, with a title, a bad line and an unsolvable cube among them."""
    scrambles = cube.scramble(seed=4, count=400).scrambles
    lines = [" ".join(scramble.scramble.split()[:11]) for scramble in scrambles]
    path = tmp_path_factory.mktemp("input") / "cubes.txt"
    path.write_text("\n".join(["# cubes", *lines[:7], "R Q", "", "(1+)", *lines[7:]]))
    return path


def test_a_killed_worker_loses_no_answer_and_repeats_none(cluster, file, tmp_path):
    options = {"method": "optimal", "memory": "20M"}
    victim, killed_at = cluster.processes[-1], []

    def kill_in_mid_run(answered, problems):
        if victim.poll() is None:
            victim.kill()
            victim.wait()
            killed_at.append(answered / problems)

    job = gambol.dask.solve(
        file, tmp_path, scheduler=cluster.address, part_size=3, progress=kill_in_mid_run, **options
    )
    assert killed_at[0] < 0.5
    assert job.answered == job.problems == 402
    assert list(job) == cube.solve_many(file, **options)
    assert [result.line for result in job if result.status != "solved"] == [9, 11]


def test_a_stopped_job_goes_on_where_it_was(cluster, file, tmp_path):
    def stop(answered, _):
        if answered >= 100:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        gambol.dask.solve(file, tmp_path, scheduler=cluster.client, part_size=20, progress=stop)
    assert 100 <= gambol.dask.Job(tmp_path).answered < 402
    kept = {part: part.stat().st_ino for part in tmp_path.glob("part-*")}

    job = gambol.dask.solve(file, tmp_path, scheduler=cluster.client)
    assert list(job) == cube.solve_many(file)
    assert kept == {part: part.stat().st_ino for part in kept}


def test_a_job_fixes_its_tables_and_refuses_another_job(cluster, tmp_path):
    def solve(positions, **options):
        return gambol.dask.solve(positions, tmp_path, scheduler=cluster.client, **options)

    job = solve(["R", "U F"], moves="R U F")
    assert job.options["memory"].endswith("M")
    assert [(result.line, result.solution) for result in job] == [(1, "R'"), (2, "F' U'")]
    assert list(solve(["R", "U F"], moves="R U F")) == list(job)
    with pytest.raises(gambol.InputError, match="other positions"):
        solve(["R", "U"], moves="R U F")
    with pytest.raises(gambol.InputError, match="other options"):
        solve(["R", "U F"], moves="R U F", memory="30M")


def test_a_bad_option_is_refused_before_anything_starts(tmp_path):
    with pytest.raises(gambol.InputError, match="memory"):
        gambol.dask.solve(["R"], tmp_path / "job", memory="plenty")
    assert not (tmp_path / "job").exists()


def test_a_job_of_format_1_opens_and_a_later_one_is_refused(tmp_path):
    manifest = {"format": 1, "problems": 3, "sha256": "", "part_size": 2, "options": {}}
    (tmp_path / "job.json").write_text(json.dumps(manifest))
    (tmp_path / "part-00000001.jsonl").write_text('{"line":3,"status":"solved","solution":"R"}\n')
    job = gambol.dask.Job(tmp_path)
    assert (job.answered, [result.solution for result in job]) == (1, ["R"])
    (tmp_path / "job.json").write_text(json.dumps({"format": 2}))
    with pytest.raises(gambol.InputError, match="later gambol"):
        gambol.dask.Job(tmp_path)


def test_the_command_starts_a_local_cluster(file, tmp_path):
    command = [sys.executable, "-m", "gambol.dask", file, tmp_path]
    run = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (run.returncode, run.stdout) == (2, f"{tmp_path}: 400 solved, 1 invalid, 1 impossible\n")
