"""Components of the screens that show a chapter of the course, or a Find the bug puzzle."""
