"""One class for each thing that the window can be doing."""
