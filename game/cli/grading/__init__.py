"""The parts of `grade` and `template`."""
