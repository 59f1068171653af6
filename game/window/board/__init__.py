"""The picture of the maze."""
