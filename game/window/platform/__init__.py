"""The computer's display, keyboard, clipboard and sound."""
