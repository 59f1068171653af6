"""The panels around the maze in the window: code, stack, tree, output, caption and timeline."""
