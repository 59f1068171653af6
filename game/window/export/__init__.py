"""Saves pictures of a run, drawn by the same code as the window, and pages to print."""
