"""A small toolkit for the user interface, with nothing about mazes: text, buttons and dialogs."""
