"""Every sound that the window asks for is one that we ship."""

import re

from tests.support import ROOT


def test_each_sound_that_is_named_has_a_file():
    sources = (path.read_text(encoding="utf-8") for path in (ROOT / "game").rglob("*.py"))
    lines = [
        line for text in sources for line in re.findall(r"(?:sound\.play\(|end_sound).*", text)
    ]
    named = {name for line in lines for name in re.findall(r'"([a-z]+)"', line)}
    assert {"win", "gem", "bump"} <= named
    assert named <= {path.stem for path in (ROOT / "assets" / "sounds").iterdir()}
