"""Solve many cubes on a Dask cluster. It needs `pip install "gambol[dask]"`.

`python -m gambol.dask --help` shows the same as a command.
"""

from gambol.dask._cluster import solve
from gambol.dask._job import Job

__all__ = ["Job", "solve"]
