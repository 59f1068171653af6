"""Tests a program on other mazes, judges the results, and looks for the line to mend."""
