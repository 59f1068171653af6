"""Defines the messages that a student's process (the *child*) sends to ours (the *parent*).

The parent writes a job (see `ChildJob`) to the child's standard input. The child answers on its
standard output with one JSON object a line, in ASCII, and then waits for the next job. It reports
facts, and judges nothing. Each message has a `type`:

source    name, text            One of the program's files. They are numbered from 0 as they come.
facts     dropped, returns, definitions, slips
                                What the syntax tree of one file shows; see below.
function  name, full_name, place, parameters, answers, loop, nth_search
                                One that may be in a run, numbered likewise. A method's object is a
                                parameter too. `answers` is true if it has a `return` with a value.
                                With `loop`, it stands for one pass of a loop; see below.
                                `full_name` tells it from another of the same name, in any job.
                                `nth_search` numbers one function's loops, with their passes.
opened    name                  The program read this file, named as the program named it.
begin     id, place, grids, values
                                A run begins: a call is made from `place`, and none of the functions
                                that call each other with it is running in this thread. Runs with
                                different ids may nest, as a solver does in a recursive menu.
                                `values` are those of the variables that it has at hand.
events    id, events            Its next events, the first CALL included; see below.
finish    id, grids, result     The run has returned or raised. The grids are as they are now, and
                                `result` is what it returned, whole. It has an `error` too if one
                                ended the run, and the program lived on.
output    text                  The program printed this, on either stream.
input                           It waits for a line: `+` and the text, or `-` if there is no more.
alive                           Sent each second, except during `input`. A silent child is killed.
                                With `waiting`, only a window of its own keeps the program open.
end       The job is over. Every field may be left out:
          answer, shown, grid   what the job's call returned, as a truth and as text, and the rows
                                of the maze that it was handed, as they are now
          is_generator          true if the job's call returned a generator
          error                 see `Error` in transcript.py, if nothing caught it
          unloaded              true if the error came before the job's call could be made
          exited                true if the program asked to exit
          stand_ins             true if a library that it draws with was replaced by one of ours
          unpressed             true if it waited for a key or a button, which only a confined
                                child presses
          spawned               true if it started another Python process, which is not followed
          limit, place          which limit stopped it, and where
          was_calling           true if its time ran out while it was still making calls
          last                  true if the child takes no more jobs

A *place* is `source * LINES + line`, or 0 if it is not in the program's files.

A *value* is a number, a boolean, null or a short text (a character, or an enum's name); a list of
up to four values, or of six for a mixed tuple; the small fields of an object, as {name: value}; or
{"length": n, "last": value} for any other sequence. A value that is given *whole* has all of each
text and sequence, three levels deep. It is null if that would come to more than WHOLE items.

A *grid* is {name, rows, table}, for each table that the run can reach. A row is a string with a
character for each cell, or a list of strings, numbers, booleans and nulls. A table of objects is
one grid for each of their simple fields, and `table` is the number of the first of those grids.
It has "keyed" if it was a map from pairs, "across" if the first of each pair is known to be the
column, and "shared" if two of its rows are one and the same list.

In `facts`, `dropped` has [first place, last place, name] for each statement that only calls a
function, and so throws its result away. `returns` has the place of each `return`. `definitions`
has the place of each function, by name. `slips` has {place, kind, message} for each line that does
not mean what it seems to; the kinds are below.

A *loop* that may be a search is reported as a run too. It begins as the loop does, with a CALL of
the function that holds it, and finishes when that function returns (at the top level, when the loop
ends). Each pass is a CALL of the loop's own `function`, and then a RETURN of null. Its parameters
are the variables that the loop's body assigns outside any inner loop, each with the first value
that it is given in that pass, or null. A loop is reported only once it has read a grid and one of
its sequences has changed.
"""

LINES = 1_000_000

# An event is a list that starts with its kind.
CALL = 0  # function, the caller's place, and then the value of each parameter
RETURN = 1  # place, value and, with detail, perhaps the value as text
RAISE = 2  # place, the exception's kind: the call is left by an exception
# These are sent from any function that runs under a run, until it has had the job's `reads`.
READ = 3  # place, table, row, column: just before it reads that cell, even if there is no such cell
COMPARE = 8  # place, a number for this one test in the code, and its two values: ==, != or the like
# These are sent during that time too, and also for the first `detail` calls of a job.
WRITE = 5  # grid's number, row, column, what the cell now holds
PRINT = 6  # text, which is sent as `output` too
# Between the passes of a loop, and before one takes late, for each sequence that has changed:
ITEMS = 9  # name, first, last, values: it now holds its old items [first:last], and then these
LEFT = 11  # as a loop ends: the names of those sequences that are not empty
# These are sent only for the first `detail` calls of a job.
LINE = 4  # place of the line about to run, {name: text} of the call's variables that have changed
SHARED = 10  # {name: text} of the globals and fields that the run uses, as they change; not grids
NO_MORE_DETAIL = 7

# The kinds of slip, by what they can spoil.
SLIP_IN_MARK = "mark"  # `==` where `=` was meant
SLIP_IN_TEST = "test"  # a condition that is always true, or a call with `row++`
SLIP_IN_AXES = "axes"  # one `[col][row]` among several `[row][col]`; it may be meant
SLIP_IN_ROWS = "rows"  # `[[0] * 5] * 5`, which makes one row five times
SLIP_IN_ANSWER = "answer"  # `if (found = true)`, in any function
SLIP_IN_NONE = "none"  # `if solve() == False`, which a result of None is not
SLIP_IN_DEFAULT = "default"  # a default such as `seen=set()` is changed
SLIP_IN_YIELD = "yield"  # it makes a generator of the function
HARMLESS_SLIP = "harmless"  # fragile, but it may well work: `==` between Strings

# The limits. Depth is not among them: that ends in the language's own error.
TIME = "time"
CALLS = "calls"
MEMORY = "memory"
OUTPUT = "output"
DISK = "disk"  # it wrote more than a confined program may
INPUT = "input"  # it kept on asking when there was no more
NESTING = "nesting"  # the interpreter could go no deeper, though the program was allowed to

# The causes of an error that a child can tell, so that the parent need not read its message.
NO_FILE = "no-file"  # with its `name`
NO_MODULE = "no-module"  # with its `name`, and the `runtime` that lacks it
NO_ARGUMENTS = "no-arguments"  # it read past the end of its arguments
NO_INPUT = "no-input"  # it read past the end of its input, or a box in its window was left empty
NO_DISPLAY = "no-display"
NOT_DEFINED = "not-defined"  # the job's call is of a function that the program lacks
BAD_SYNTAX = "bad-syntax"
PYTHON_2 = "python-2"
REFUSED = "refused"  # by its confinement
DISK_FULL = "disk-full"

ZERO = "!"  # in a `Redrawing`, the letter for False or 0: the wall of a maze that had none

MAX_WRITTEN = 64 << 20  # bytes that a confined job may add to its folder
MAX_OUTPUT = 100_000  # characters that are reported of a job's output
MAX_RUNS = 100  # runs that are reported of each recursion or loop
WHOLE = 20_000  # items
SHOWN_WHOLE = 16  # a list of so many numbers is given in full, in the text of a variable
