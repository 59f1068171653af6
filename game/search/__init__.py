"""The algorithms that solve a maze: recursion, breadth-first and A*. Start with `recursive.py`."""
