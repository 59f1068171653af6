"""Keeps a stranger's program inside a scratch copy of its own files."""
