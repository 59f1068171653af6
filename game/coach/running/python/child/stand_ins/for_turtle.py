"""A fake `turtle` module, whose turtle keeps track of its position but draws nothing."""

from typing import Any

from game.coach.running.python.child.stand_ins.anything import Anything
from game.coach.running.python.child.stand_ins.for_tkinter import SCREEN_SIZE, User


def adjust(turtle: Any, user: User) -> None:
    class Screen(Anything):
        _RUNNING = True  # the module's own functions ask

        def onkey(self, fun: object, key: object = None) -> None:
            user.offer(fun)

        def ontimer(self, fun: Any, t: int = 0) -> None:
            user.later(fun)

        def textinput(self, title: str, prompt: str) -> str:
            return input(prompt)

        def numinput(self, title: str, prompt: str, *_: object, **__: object) -> float:
            return float(input(prompt))

        def window_width(self) -> int:
            return SCREEN_SIZE

        window_height, onkeypress, onkeyrelease = window_width, onkey, onkey
        mainloop = exitonclick = staticmethod(user.main_loop)
        update = staticmethod(user.update)

    class Turtle(Anything, turtle.TNavigator):  # type: ignore[misc]
        _pen = _screen = None  # where the module's own functions keep theirs
        screen = Screen()

        def __init__(self, *_: object, **__: object) -> None:
            turtle.TNavigator.__init__(self)

        def speed(self, speed: object = None) -> int:
            return 0

    turtle.Turtle = turtle.RawTurtle = turtle.Pen = turtle.RawPen = Turtle
    turtle.Screen = turtle.TurtleScreen = Screen
