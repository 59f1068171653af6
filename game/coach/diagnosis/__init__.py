"""Says what a run did wrong, from what it was seen to do. Start with review.py."""
