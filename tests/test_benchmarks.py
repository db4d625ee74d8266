import subprocess
import sys

import pytest

from tests.cli.process import ROOT, environment


@pytest.mark.usefixtures("shared")
def test_the_benchmarks_still_run(models_home):
    briefly = ["startup", "uploads", "play", "--runs=1", "--ledger-rows=100"]
    run = subprocess.run(
        [sys.executable, "-m", "benchmarks", *briefly],
        cwd=ROOT,
        env=environment(models_home.parent),
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stderr
    assert run.stdout.count("###") == 3
