"""What surrounds every scene: the header, messages, the keys, and the table of scenes."""
