"""Writes grades out: as CSV or JSON, as HTML pages of feedback, and for course sites."""
