"""Holds what is open, its edits and its file, and the user's preferences."""
