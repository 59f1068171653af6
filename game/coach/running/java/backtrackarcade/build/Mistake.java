package backtrackarcade.build;

/** The kinds of mistake that our trial edits can fix, each with a hint for the student. */
enum Mistake {
    ASSIGNS("This condition changes a variable, where it should only look at it."),
    SAME_STRING("This asks whether two strings are the same object, not whether they are alike."),
    OLD_VALUE("This call is given the variable's old value, and then the variable changes."),
    WRONG_SIDE("This mixes up the number of rows and the number of columns."),
    BOUNDARY("A comparison is off by one."),
    LOST_RESULT("The result of a call is not passed on."),
    EARLY_RESULT("This gives its answer before the other ways have been tried."),
    TRUTH("A true or false is the wrong way round."),
    CONNECTIVE("Two conditions are joined in the wrong way."),
    SIGN("A sign is wrong."),
    WRONG_WAY("A call goes the wrong way."),
    COMPARISON("A comparison is the wrong way round."),
    NEGATION("A condition asks the opposite of what it should."),
    OFF_BY_ONE("A number is off by one."),
    ORDER_OF_VALUES("Two values are in each other's places."),
    CONSTANT("This is not the right constant."),
    NO_STEP("A value is one too large, or one too small."),
    WRONG_MOVE("A move is written down as another."),
    NAME("One name is used in the place of another."),
    NO_DIRECTION("One direction is never tried."),
    NO_CASES("The test for each direction overlooks one kind of cell."),
    NO_CASE("This condition overlooks one kind of cell."),
    NO_EDGE_CHECK("Nothing here checks that the cell is inside the maze."),
    NO_MARK("A cell is not marked before the search goes on from it."),
    UNREAD_MARK("A cell is marked, but nothing looks for that mark."),
    NO_STOP("The search goes on where it should stop."),
    NO_UNDO("Something is not undone when the search backs out of a dead end."),
    ORDER_OF_LINES("Two lines are in the wrong order."),
    EXTRA_TEST("Part of this condition should not be here."),
    EXTRA_LINE("This line does something that it should not.");

    final String hint;

    Mistake(String hint) {
        this.hint = hint;
    }
}
