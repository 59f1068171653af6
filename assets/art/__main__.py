"""Draws every sprite and composes every sound. Run it from the top: `python -m assets.art`."""

from pathlib import Path

from PIL import Image

from assets.art import controls, lettering, pieces, sounds, walls
from game.window.ui import sheets
from game.window.ui.theme import ARCADE, THEMES

ASSETS = Path(__file__).parents[1]


def save_sheet(name: str, frames: list[Image.Image]) -> None:
    width, height = frames[0].size
    sheet = Image.new("RGBA", (width * len(frames), height))
    for number, frame in enumerate(frames):
        sheet.paste(frame, (number * width, 0))
    sheet.save(ASSETS / "sprites" / f"{name}.png", optimize=True)


def main() -> None:
    for name, theme in THEMES.items():
        save_sheet(f"walls-{name}", [walls.corner(int(bits), theme) for bits in sheets.WALLS])
        for look in walls.LOOKS:
            frames = [
                walls.corner(int(bits), walls.with_look(theme, look)) for bits in sheets.WALLS
            ]
            save_sheet(f"walls-{name}-{look}", frames)
        save_sheet(f"pieces-{name}", [pieces.piece(frame, theme) for frame in sheets.PIECES])
        save_sheet(f"buttons-{name}", [controls.button(frame, theme) for frame in sheets.BUTTONS])
    save_sheet("icons", [controls.icon(frame) for frame in sheets.ICONS])
    save_sheet("letters", [lettering.letter(frame) for frame in sheets.LETTERS])
    save_sheet("window-icon", [pieces.piece("keen E", ARCADE).resize((64, 64))])
    sounds.compose(ASSETS / "sounds")


if __name__ == "__main__":
    main()
