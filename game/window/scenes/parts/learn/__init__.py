"""The parts of the chapter and puzzle scenes."""
