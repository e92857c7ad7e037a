"""The recipe is not part of the package, and `packaging` is also the name of a library."""

import sys
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[2] / "packaging"))
