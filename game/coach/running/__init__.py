"""Runs a student's program in a child process."""
