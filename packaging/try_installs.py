"""Installs the program in every way that the docs offer, and plays each copy.

    uv run --with pipx python packaging/try_installs.py [uv-wheel pipx-git ...]

Each copy goes in a temporary folder, and the user's own tools are left alone. The git URL gives
the last commit. Windows open on the screen if there is one: set QT_QPA_PLATFORM=offscreen if not.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[1]
INSTALLERS = {
    "uv": ["uv", "tool", "install", "--quiet"],
    "pipx": ["pipx", "install", "--quiet", "--backend", "pip"],
}
WAYS = [f"{tool}-{source}" for tool in INSTALLERS for source in ("wheel", "git", "sdist")]


def package(source: str, folder: Path) -> str:
    """What to hand to an installer."""
    if source == "git":
        return f"git+{CHECKOUT.as_uri()}"
    built = folder / "dist"
    subprocess.run(["uv", "build", "--quiet", f"--{source}", "-o", built, CHECKOUT], check=True)
    return str(next(built.glob("clue_desktop-*")))


def try_install(way: str, folder: Path) -> None:
    """Raises `CalledProcessError` at the first step that fails."""
    tool, source = way.split("-")
    tools, commands = folder / "venvs", folder / "bin"
    places = {
        "UV_TOOL_DIR": tools,
        "UV_TOOL_BIN_DIR": commands,
        "PIPX_HOME": folder,
        "PIPX_BIN_DIR": commands,
        "PIPX_MAN_DIR": folder / "man",
        "CLUE_DESKTOP_HOME": folder / "home",
    }
    environment = os.environ | {name: str(place) for name, place in places.items()}
    python = tools / "clue-desktop" / ("Scripts" if sys.platform == "win32" else "bin") / "python"
    for words in (
        [*INSTALLERS[tool], package(source, folder)],
        [commands / "clue-desktop", "doctor", "--play"],
        [python, "-I", CHECKOUT / "tests" / "packaging" / "evening.py", tools],
    ):
        subprocess.run(words, cwd=folder, env=environment, check=True)


def main() -> int:
    parser = argparse.ArgumentParser(description="Install the program in each way, and play it.")
    parser.add_argument("ways", nargs="*", metavar="WAY", help=f"default: {' '.join(WAYS)}")
    ways = parser.parse_args().ways or WAYS
    if unknown := set(ways) - set(WAYS):
        parser.error(f"no such way: {' '.join(unknown)}")
    failed = []
    for way in ways:
        print(f"\n== {way}", flush=True)
        with tempfile.TemporaryDirectory() as folder:
            try:
                try_install(way, Path(folder))
            except (subprocess.CalledProcessError, OSError) as error:
                print(error, flush=True)
                failed.append(way)
    print(f"\n{len(ways) - len(failed)} of {len(ways)} installs played.", *failed)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
