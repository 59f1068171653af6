"""Exports a search as a picture or an animation, and a maze as a worksheet to print."""
