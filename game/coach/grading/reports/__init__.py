"""Grades as records, as pages of feedback, and for Gradescope."""
