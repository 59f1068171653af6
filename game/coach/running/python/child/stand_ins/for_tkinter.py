"""A fake tkinter with no window. It presses the buttons that start the student's search."""

import sys
from collections import deque
from collections.abc import Callable
from functools import partial
from itertools import count
from types import CodeType, ModuleType
from typing import Any

from game.coach.running.python.child.call_graph import CallGraph
from game.coach.running.python.child.runs import Watcher
from game.coach.running.python.child.stand_ins.anything import Anything

_WIDGETS = (
    "Tk Toplevel Frame LabelFrame Canvas Label Button Entry Text Menu Menubutton Message Scale "
    "Scrollbar Listbox Checkbutton Radiobutton Spinbox OptionMenu PanedWindow PhotoImage Widget "
    "Variable StringVar IntVar DoubleVar BooleanVar Combobox Style Notebook Progressbar Separator"
)
_CONSTANTS = (
    "N S E W NW NE SW SE NS EW NSEW CENTER LEFT RIGHT TOP BOTTOM X Y BOTH NONE ALL END YES NO "
    "NORMAL DISABLED ACTIVE HIDDEN HORIZONTAL VERTICAL FLAT RAISED SUNKEN GROOVE RIDGE SOLID ROUND "
    "WORD INSERT FIRST LAST TRUE FALSE"
)
_DIALOGS = "ttk", "filedialog", "simpledialog", "messagebox"
_SHORT_NAMES = {"background": "bg", "foreground": "fg"}
_ITSELF = 0  # a widget, as against the items on a canvas
_item_numbers = count(1)
_MOST_TIMERS = 2000  # an animation may set itself a new one for ever
_MOST_IDLE_UPDATES = 50_000  # it may draw its maze a cell at a time
SCREEN_SIZE = 800


class User:
    """A pretend user of the program's window, who presses buttons only in a confined program."""

    def __init__(self, graph: CallGraph, may_press: bool) -> None:
        self._graph, self._may_press = graph, may_press
        self._timers: deque[Callable[[], object]] = deque()
        self._controls: list[tuple[CodeType, Callable[[], object]]] = []
        self._pressed: set[CodeType] = set()

    def start(self, watcher: Watcher) -> None:
        self._watcher = watcher
        self._timers.clear()
        self._controls.clear()
        self._pressed.clear()
        self._idle_updates = 0
        self.options: dict[tuple[int, str, str], object] = {}  # by widget, item and name
        self.has_held_back = self.has_left_a_box_empty = False
        self.last_label = ""

    def may_press(self) -> bool:
        """Tell whether we may press the program's buttons. If not, remember to say so."""
        self.has_held_back = not self._may_press
        return self._may_press

    def type_into(self, label: str) -> str:
        """Ask the real user for the text of an empty box."""
        try:
            return input(f"{label.strip().rstrip(':') or 'Text for the box'}: ")
        except EOFError:
            self.has_left_a_box_empty = True
            return ""

    def later(self, action: Callable[[], object]) -> None:
        self._timers.append(action)

    def offer(self, command: Any, *arguments: object) -> None:
        code = getattr(getattr(command, "func", command), "__code__", None)
        if not code or code in self._pressed:  # two screens may each have a button for the other
            return
        if self._graph.leads_to_recursion([code.co_name, *code.co_names]):
            self._controls.append((code, partial(command, *arguments)))

    def main_loop(self, *_: object) -> None:
        self._wait()
        controls, self._controls = self._controls[:20], []
        for code, press in controls:
            if self.may_press():
                self._pressed.add(code)
                press()
                self._wait()
        self._controls.clear()

    def update(self, *_: object) -> None:
        """Replace tkinter's `update`.

        If the program keeps calling this and never searches, run the main loop and then exit.
        """
        self._idle_updates = 0 if self._watcher.running else self._idle_updates + 1
        if self._idle_updates == _MOST_IDLE_UPDATES:
            self.main_loop()
            sys.exit()

    def _wait(self) -> None:
        for _ in range(_MOST_TIMERS):
            if self._timers:
                self._timers.popleft()()


class Widget(Anything):
    """A fake that replaces every kind of tkinter widget and variable, and shows nothing."""

    __user__: User  # a name like this is not taken for one of the program's own fields
    _held: Any = ""
    _variable: Any = None
    _question: str | None = None  # for a box that nobody has yet filled in

    def __init__(self, master: Any = None, *_: object, **options: Any) -> None:
        self.master = master or Anything()
        self._held = options.get("value", options.get("from_", self._held))
        self._variable = options.get("textvariable") or options.get("variable")
        self.configure(**options)
        self.itemconfigure(_ITSELF, kept_alive=self)  # so that no later widget gets its id
        if isinstance(text := options.get("text"), str) and "command" not in options:
            self.__user__.last_label = text

    def configure(self, *_: object, command: object = None, **options: object) -> None:
        self.__user__.offer(command)
        self.itemconfigure(_ITSELF, **options)

    config = add_command = configure

    def __setitem__(self, name: object, value: object) -> None:
        self.configure(**{str(name): value})

    def cget(self, name: object) -> Any:
        return self.itemcget(_ITSELF, name)

    __getitem__ = cget

    def itemconfigure(self, item: object, *_: object, **options: object) -> None:
        """Remember options, since a program may keep its marks in a widget's colour or text."""
        for name, value in options.items():
            self.__user__.options[id(self), str(item), _SHORT_NAMES.get(name, name)] = value

    itemconfig = itemconfigure

    def itemcget(self, item: object, name: Any) -> Any:
        unset = "" if name in ("text", "fill") else Anything()
        return self.__user__.options.get((id(self), str(item), _SHORT_NAMES.get(name, name)), unset)

    def _create_item(self, *_: object, tags: Any = (), **options: object) -> int:
        number = next(_item_numbers)
        for item in number, *(tags.split() if isinstance(tags, str) else tags):
            self.itemconfigure(item, **options)
        return number

    create_rectangle = create_oval = create_text = _create_item

    def bind(self, _: object = None, command: object = None, *__: object) -> None:
        self.__user__.offer(command, Anything())

    def after(self, _: object, command: Any = None, *arguments: object) -> None:
        if command:
            self.__user__.later(partial(command, *arguments))

    def after_idle(self, command: Any, *arguments: object) -> None:
        self.after(0, command, *arguments)

    def get(self, *_: object) -> Any:
        if self._variable:
            return self._variable.get()
        if self._question is not None and not self._held:
            question, self._question = self._question, None
            self._held = self._convert(self.__user__.type_into(question) or self._held)
        return self._held

    def set(self, value: Any, *_: object) -> None:
        (self._variable or self)._held = value

    def insert(self, _: object, words: object = "", *__: object) -> None:
        self.set(f"{(self._variable or self)._held or ''}{words}")

    def delete(self, *_: object) -> None:
        self.set("")

    def _convert(self, typed: Any) -> Any:
        return typed

    def _size(self) -> int:
        return SCREEN_SIZE

    winfo_width = winfo_height = winfo_screenwidth = winfo_screenheight = _size

    def mainloop(self, *_: object) -> None:
        self.__user__.main_loop()

    def update(self, *_: object) -> None:
        self.__user__.update()


class Entry(Widget):
    def __init__(self, *arguments: object, **options: Any) -> None:
        super().__init__(*arguments, **options)
        (self._variable or self)._question = options.get(
            "placeholder_text", self.__user__.last_label
        )


def fill(module: ModuleType, user: User) -> None:
    """Fill an empty module with fake versions of the classes and constants in tkinter."""
    Widget.__user__ = user
    names: dict[str, Any] = dict.fromkeys(_WIDGETS.split(), Widget)
    names |= {name: name.lower() for name in _CONSTANTS.split()}
    names |= dict.fromkeys(["Entry", "CTkEntry", "Combobox", "Spinbox"], Entry)
    for name, kind in ("IntVar", int), ("DoubleVar", float), ("BooleanVar", bool):
        names[name] = type(name, (Widget,), {"_held": kind(), "_convert": kind})
    names |= {"TclError": type("TclError", (Exception,), {}), "mainloop": user.main_loop}
    if module.__name__ == "tkinter":  # these must be found by importing them
        names |= {name: __import__(f"tkinter.{name}", fromlist="*") for name in _DIALOGS}
    vars(module).update(names, __all__=list(names), __getattr__=_unlisted)


def _unlisted(name: str) -> Any:
    """Return a dummy for any tkinter name that `fill` did not define."""
    if name.startswith("_"):
        raise AttributeError(name)
    if name.startswith("ask"):  # a dialog's question goes to the real user
        return partial(_ask, name)
    return name.lower() if name.isupper() else Widget if name[0].isupper() else Anything()


def _ask(dialog: str, title: str = "", prompt: str = "", **_: object) -> Any:
    if "yes" in dialog or "ok" in dialog or "question" in dialog:
        return False
    answer = input(f"{prompt or title or 'File'}: ")
    return int(answer) if "integer" in dialog else float(answer) if "float" in dialog else answer
