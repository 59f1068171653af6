"""What the chapters and the puzzles are drawn with."""
