"""Makes mazes. It sits above `search` because it borrows the trampoline and the events."""
