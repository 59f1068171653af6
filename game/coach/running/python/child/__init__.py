"""The code that runs in the same process as a student's Python program, and reports on it.

The grader starts one for each student, so it imports little: no pathlib and no dataclasses.
"""
