"""The tree of a run's calls, with branches collapsed so that it fits on the screen."""
