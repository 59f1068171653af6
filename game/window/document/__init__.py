"""What is open, its edits and its file, and how the user wants it shown."""
