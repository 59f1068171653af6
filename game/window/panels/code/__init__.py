"""The source that is running."""
