"""A scene asks its context to go somewhere, and knows neither the app nor another scene."""

import re

from tests.support import ROOT

WINDOW = ROOT / "game" / "window"
LAYERS = [
    "app",
    "shell",
    "scenes",
    "dialogs",
    "context",
    "export",
    "document",
    "arcade",
    "panels",
    "board",
    "platform",
    "ui",
]


def imported_by(path):
    text = path.read_text(encoding="utf-8")
    return re.findall(r"from game\.window\.([\w.]+) import", text)


def test_imports_point_down_the_windows_folders():
    upward = [
        (path.name, name)
        for path in WINDOW.glob("*/**/*.py")
        for name in imported_by(path)
        if LAYERS.index(name.split(".")[0]) < LAYERS.index(path.relative_to(WINDOW).parts[0])
    ]
    assert upward == []


def test_only_the_routes_import_a_scene():
    scenes = {f"scenes.{path.stem}" for path in WINDOW.glob("scenes/*.py")}
    importers = {path.name for path in WINDOW.rglob("*.py") if scenes & {*imported_by(path)}}
    assert importers == {"routes.py"}
