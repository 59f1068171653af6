"""The parts of any scene that shows a student's program."""
