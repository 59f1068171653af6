"""Runs a student's solver, diagnoses it, and grades a class."""
