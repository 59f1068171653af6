"""Runs students' own programs, finds their bugs, and grades a class."""
