"""Python programs: how their child is started, and the child itself."""
