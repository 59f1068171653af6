"""Commands: things that the user can do, each with its key, its label and its action."""

from collections.abc import Callable, Iterator
from enum import Enum
from typing import NamedTuple


class Group(Enum):
    """The headings under which the More menu lists commands."""

    THIS_MODE = "In this mode"
    RUN = "Run"
    STEP = "Step"
    SEARCH = "Search"
    MAZES = "Choose a maze"
    FILES = "Save"
    MODES = "Modes"
    BOARD = "Look at the maze"
    VIEW = "Show"
    WINDOW = "Window"


class Command(NamedTuple):
    label: str
    action: Callable[[], object]
    keys: tuple[str, ...] = ()
    enabled: bool = True
    on: bool | None = None  # for a toggle or a choice
    repeats: bool = False  # while its key is held
    is_choice: bool = False  # one of several, rather than a toggle
    group: Group = Group.THIS_MODE


class CommandSet:
    """A group of commands, each stored as an attribute. Looping over the group gives them all."""

    def __iter__(self) -> Iterator[Command]:
        return iter(vars(self).values())


def choice(label: str, action: Callable[[], object], chosen: bool, enabled: bool = True) -> Command:
    return Command(label, action, (), enabled, chosen, is_choice=True)


def toggle(owner: object, attribute: str) -> Callable[[], None]:
    return lambda: setattr(owner, attribute, not getattr(owner, attribute))
