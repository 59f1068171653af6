"""The stack panel, which shows the live calls and their variables."""
