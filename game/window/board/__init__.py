"""Draws the maze."""
