"""The text that the user has copied."""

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
    return (data or b"").decode(errors="replace")
