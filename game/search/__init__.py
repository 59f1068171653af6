"""The searches, as plain Python. Start with `recursive.py`."""
