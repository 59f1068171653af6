"""What surrounds the board: code, stack, caption, timeline and controls."""
