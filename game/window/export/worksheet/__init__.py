"""Makes a printable worksheet, on which a student traces a search by hand, and its answers."""
