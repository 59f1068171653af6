"""Makes mazes. Each style is one plain function, which the window shows as it runs."""
