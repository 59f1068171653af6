"""The call tree: where its nodes go, how they look, and the panel that shows it."""
