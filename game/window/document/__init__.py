"""The window's data: the open maze and program, unsaved edits, and the user's preferences."""
