"""Lists the names of the images in each sprite sheet (a file of equal images side by side)."""

from game.maze.directions import COMPASS

# Wall frames are centred on the corner where four tiles meet. The number of a frame has
# a bit for each of them that is wall: 1 top left, 2 top right, 4 bottom left, 8 bottom right.
WALLS = [str(bits) for bits in range(16)]

MOODS = "keen", "ouch", "glum", "glad"
PIECES = [
    *("dot", "cross", "bead", "ring", "seen", "diamond", "start", "finish", "life"),
    *("lost life", "crown", "pellet", "gem", "bug 0", "bug 1"),  # two steps of a walk
    *(f"{mood} {letter}" for mood in MOODS for letter in COMPASS),
]

BUTTON_STATES = "rest", "hover", "pressed", "disabled"
BUTTONS = [f"{style} {state}" for style in ("plain", "lit") for state in BUTTON_STATES]

ICONS = [
    *("first", "back", "play", "pause", "forward", "last", "minus", "plus", "more"),
    *("sound", "muted", "theme", "fit", "follow", "undo", "redo", "ticked", "unticked", "close"),
    *("zoom in", "zoom out", "chosen", "unchosen"),
    *COMPASS,
]

LETTERS = list("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!?,*+- ")

FRAMES = {"walls": WALLS, "pieces": PIECES, "buttons": BUTTONS, "icons": ICONS, "letters": LETTERS}

STEP_PITCHES = 15  # sounds/step-0.wav and so on
