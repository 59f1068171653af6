"""Turns the bytes of a user's file into text."""

import json


def decode_text(data: bytes) -> str:
    """Read UTF-8, UTF-16 or UTF-32, with or without a byte order mark. Bad bytes become U+FFFD."""
    return data.decode(json.detect_encoding(data), "replace")
