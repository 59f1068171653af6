"""What a child process reports, whatever its language.

The parent writes a job to the child's standard input. The child answers on its standard output
with one JSON object a line, in ASCII, and then waits for the next job. Each has a `type`:

source    name, text            One of the program's files. They are numbered from 0 as they come.
function  name, place, parameters
                                One that may be on a recursion, numbered likewise. A method's
                                object is a parameter too.
begin     id, place, grids, values
                                A top-level call is made from `place`: none of the functions that
                                call each other with it is running in this thread. Recursions with
                                different ids may nest, as a solver does in a recursive menu.
events    id, events            Its next events, the first CALL included; see below.
finish    id, grids             The top-level call has returned or raised. The grids are as before.
                                It has an `error` too if that ended a thread, and not the program.
output    text                  The program printed this, on either stream.
input                           It waits for a line: `+` and the text, or `-` if there is no more.
alive                           Sent each second, except during `input`. A silent child is killed.
                                With `waiting`, only a window of its own keeps the program open.
end       The job is over. Every field may be left out:
          answer, shown, grid   what the job's call returned, as a truth and as text, and the rows
                                of the maze that it was handed, as they are now
          error                 {kind, message, place, traceback}, if nothing caught it
          unloaded              true if the error came before the job's call could be made
          exited                true if the program asked to exit
          stand_ins             true if a library that it draws with was replaced by one of ours
          limit, place          which limit stopped it, and where
          last                  true if the child takes no more jobs

A *place* is `source * LINES + line`, or 0 if it is not in the program's files.

A *value* is a number, a boolean, null or a short text; a list of up to four values; the small
fields of an object, as {name: value}; or {"length": n, "last": value} for any other sequence.
`values` holds those that the call can reach by name, as {"self.end": [5, 5]}.

A *grid* is {name, rows}, for each table that the call can reach. A row is a string with a
character for each cell, or a list of strings, numbers, booleans and nulls. A table of objects is
one grid for each of their simple fields. It has `"keyed": true` if it was a map from pairs.
"""

LINES = 1_000_000

# An event is a list that starts with its kind.
CALL = 0  # function, the caller's place, and then the value of each parameter
RETURN = 1  # place, value and, with detail, perhaps the value as text
RAISE = 2  # place, the exception's kind: the call is left by an exception
WRAP = 3  # place: a table was read at index -1, which Python allows
# These are sent only for the first `detail` calls of a job.
LINE = 4  # place of the line about to run, {name: text} of the call's variables that have changed
WRITE = 5  # grid's number, row, column, what the cell now holds
PRINT = 6  # text, which is sent as `output` too
NO_MORE_DETAIL = 7

# The limits. Depth is not among them: that ends in the language's own error.
TIME = "time"
CALLS = "calls"
MEMORY = "memory"
OUTPUT = "output"
INPUT = "input"  # it kept on asking when there was no more
NESTING = "nesting"  # the interpreter could go no deeper, though the program was allowed to

MAX_OUTPUT = 100_000  # characters that are reported of a job's output
MAX_RUNS = 100  # top-level calls that are reported of each recursion
