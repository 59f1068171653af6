"""The command line. `main.py` is the entry point, and `commands/` has a file for each command."""
