"""Records each step of a search as an event, so that it can be replayed forwards and backwards."""
