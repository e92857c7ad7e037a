"""Builds the self-contained bundle: `uv run --group bundle python packaging/build.py`."""

import argparse
import json
import platform
import shutil
import sys
from importlib.metadata import version
from pathlib import Path

import PyInstaller.__main__
from bundle import linux
from bundle.contents import ROOT
from bundle.icon import ICON, write_icon
from bundle.licences import write_licences

_HERE = Path(__file__).resolve().parent


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the bundle for this system.")
    parser.add_argument("--out", type=Path, default=ROOT / "dist", help="where the bundle goes")
    parser.add_argument("--work", type=Path, default=ROOT / "build", help="for temporary files")
    parser.add_argument("--archive", action="store_true", help="also pack it into one file")
    arguments = parser.parse_args()
    out, work = arguments.out.resolve(), arguments.work.resolve()

    notes = work / "clue-desktop"  # The spec's own folder, where it and this script trade files.
    for name in ("icon.ico", "icon.icns"):
        write_icon(notes / name)
    spec = _HERE / "clue-desktop.spec"
    PyInstaller.__main__.run(["--noconfirm", f"--distpath={out}", f"--workpath={work}", str(spec)])

    folder = out / "clue-desktop"
    if sys.platform == "darwin":
        # The licences go beside the application: a file added inside would break its signature.
        shutil.rmtree(folder)
        folder.mkdir()
        shutil.move(out / "Clue Desktop.app", folder)
    write_licences(folder, map(Path, json.loads((notes / "sources.json").read_text())))
    if sys.platform == "linux":
        shutil.copytree(_HERE / "linux", folder, dirs_exist_ok=True)
        shutil.copy(ICON, folder / "clue-desktop.svg")
        print(f"It needs glibc {linux.glibc_floor(folder)} or later.")
    size = sum(file.lstat().st_size for file in folder.rglob("*"))
    print(f"Built {folder}: {size / 1e6:.0f} MB.")
    if arguments.archive:
        name = f"clue-desktop-{version('clue-desktop')}-{sys.platform}-{platform.machine()}"
        form = "zip" if sys.platform == "win32" else "gztar"
        print(f"Packed {shutil.make_archive(str(out / name), form, out, folder.name)}.")


if __name__ == "__main__":
    main()
