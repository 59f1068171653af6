"""One module for each command, with `add_options` and `run`. Only the one asked for is imported."""
