"""The panels around the board: code, stack, tree, output, caption and timeline."""
