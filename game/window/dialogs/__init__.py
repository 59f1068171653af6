"""The dialog boxes that open over the window, such as Open, Export and Levels.

Some are slow to import, so `dialogs.course` and the like import them on first use.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.window.dialogs import browser, course, exporting, levels, programs, random_options

__all__ = ["browser", "course", "exporting", "levels", "programs", "random_options"]


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(name)
    return import_module(f"{__name__}.{name}")
