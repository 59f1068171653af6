"""Drawing and input that know nothing of mazes: text, sprites, buttons and dialogs."""
