"""Searches, and the traces that let you replay them."""
