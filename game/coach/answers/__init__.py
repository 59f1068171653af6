"""Checks whether the answer that a program printed for a maze, such as a path, is right."""
