"""The sub-commands of `clue-desktop`, a module each.

A module offers `configure(parser)`, which adds its arguments and sets `run` to a function from
the parsed arguments to an exit code. To fail, `run` raises `ClueError`.
"""
