"""Judges an answer that any program has printed."""
