"""The command line. Each command is a module with a `run`, imported only when asked for."""
