"""Reads the text on the clipboard."""

import sys
import warnings

import pygame


def clipboard_text() -> str:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # pygame-ce has a newer way, which pygame lacks
        try:
            pygame.scrap.init()
            data = pygame.scrap.get("text/plain;charset=utf-8") or pygame.scrap.get("text/plain")
        except pygame.error:
            return ""
    # Windows answers that request in UTF-16, and ends the text with a null.
    encoding = "utf-16-le" if sys.platform == "win32" else "utf-8"
    return (data or b"").decode(encoding, errors="replace").partition("\0")[0]
