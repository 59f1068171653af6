"""The command line: `main.py` starts it, `commands/` has each command, and the rest they share."""
