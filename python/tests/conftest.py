import json
import subprocess
import sys

import pytest


@pytest.fixture(scope="session")
def command_line():
    """The package's `gambol` command with `--json`, as the objects that it prints."""

    def run(*arguments):
        command = [sys.executable, "-m", "gambol", *map(str, arguments), "--json"]
        output = subprocess.run(command, capture_output=True, encoding="utf-8", check=False).stdout
        return [json.loads(line) for line in output.splitlines()]

    return run
