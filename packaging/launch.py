"""Where the bundled program starts."""

import importlib
import multiprocessing
import os
import pkgutil
import sys

import clue_desktop
from clue_desktop.cli import main


def _keep_libraries_to_ourselves() -> None:
    """The loader has read its path by now, and a PDF viewer that we open must not inherit it."""
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # A child of our own sets the path afresh.


def _load_every_module() -> int:
    """Most screens are imported when first opened, too late to find a library left out."""
    modules = list(pkgutil.walk_packages(clue_desktop.__path__, "clue_desktop."))
    for module in modules:
        importlib.import_module(module.name)
    print(f"{len(modules)} modules load.")
    return 0 if modules else 1


if sys.platform == "linux":
    _keep_libraries_to_ourselves()
multiprocessing.freeze_support()
sys.exit(_load_every_module() if sys.argv[1:] == ["--load-every-module"] else main())
