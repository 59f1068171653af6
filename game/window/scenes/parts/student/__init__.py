"""Components of the screen that shows a student's program: running it, its tests, and hints."""
