"""Tests a program on other mazes, judges it on its own terms, and looks for the line to mend."""
