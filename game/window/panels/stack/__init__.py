"""The stack panel, which shows the calls that have not yet returned, and their variables."""
