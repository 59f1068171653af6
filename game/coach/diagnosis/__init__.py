"""Says what a run did wrong, and only what was seen. review.py is the way in."""
