"""Runs a student's program in a separate process (the *child*), and collects what it does."""
