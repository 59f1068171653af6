"""The side that runs in the child process, with the student's program.

The grader starts one for each student, so it imports little: no pathlib and no dataclasses.
"""
