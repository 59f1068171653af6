"""Grades a class: unpacks the students' files, tests them, and writes marks and feedback."""
