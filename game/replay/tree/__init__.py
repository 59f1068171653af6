"""Builds the tree of a recursion's calls, with branches collapsed so that it fits the screen."""
