"""What a maze is, and how one is read and written."""
