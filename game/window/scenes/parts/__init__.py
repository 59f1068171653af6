"""The parts that scenes are built from."""
