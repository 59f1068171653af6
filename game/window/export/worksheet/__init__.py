"""Makes a worksheet: a maze with questions on tracing a run by hand, or its answer key."""
