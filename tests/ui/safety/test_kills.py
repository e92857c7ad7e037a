import subprocess
import sys
from pathlib import Path

KILLS = Path(__file__).parents[3] / "benchmarks" / "kills.py"


def test_a_kill_loses_nothing_in_either_edition_or_layer():
    run = subprocess.run([sys.executable, KILLS, "--kills", "2"], capture_output=True, text=True)
    assert (run.returncode, run.stdout.count(" met")) == (0, 2), run.stdout + run.stderr
