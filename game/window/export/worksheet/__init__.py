"""A page to print: a maze and questions on tracing a run by hand, or the same with answers."""
