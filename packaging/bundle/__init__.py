"""The parts of the PyInstaller recipe. `packaging/build.py` runs it."""
