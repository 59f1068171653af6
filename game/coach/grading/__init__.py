"""Marks a class: from what the course site gives, to marks and feedback."""
