"""The parts of the window that surround every scene: the header, messages and key handling."""
