"""The call tree of a trace: an index of its calls, and a view of them folded to fit."""
