"""Made-up submissions."""

import io
import zipfile
from pathlib import Path

from tests.support import LESSONS

CORRECT = (LESSONS / "correct.py").read_text(encoding="utf-8")


def as_bytes(content):
    if isinstance(content, dict):
        return zipped(content)
    return content if isinstance(content, bytes) else content.encode()


def zipped(files):
    """A dict among the contents is a zip within the zip."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, as_bytes(content))
    return data.getvalue()


def write(files, folder="."):
    for name, content in files.items():
        path = Path(folder, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(as_bytes(content))
    return Path(folder)
