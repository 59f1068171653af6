"""Runs a student's Python program. `launcher.py` starts a process, in which `child/` runs."""
