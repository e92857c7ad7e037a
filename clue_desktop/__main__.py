"""`python -m clue_desktop`."""

from clue_desktop.cli import main

raise SystemExit(main())
