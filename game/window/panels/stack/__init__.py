"""The live calls, and their variables."""
