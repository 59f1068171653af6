"""What the two processes agree on.

The parent writes JOB. For each maze the child adds to LOG, then writes a line of JSON to
RESULTS. LOG is memory-mapped, so what it holds survives however the child ends.
"""

JOB, LOG, RESULTS = "job.json", "log", "results.jsonl"

# The log is 32-bit words. The first says how many are in use, and the rest are records:
CALL = 0  # CALL, line, function, how many whole numbers are among its arguments, those numbers
RETURN = 1  # RETURN, line, answer
READ = 2  # READ, line, row, col: a negative index, which Python lets pass
