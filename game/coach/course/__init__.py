"""The Learn course and the Find the bug puzzles. Both are data, which docs/learn.md describes."""
