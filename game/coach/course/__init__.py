"""Loads the chapters of the Learn course and the Find the bug puzzles. See docs/learn.md."""
