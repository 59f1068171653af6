"""Records a run as a trace, and gives back the state at any moment of it."""
