"""Fake versions of tkinter, turtle and so on, so that a program runs without waiting for a user."""
