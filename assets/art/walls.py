"""Wall tiles that join into rounded, glowing outlines."""

from PIL import Image, ImageChops, ImageFilter

from game.window.ui.theme import ARCADE, Theme, blend

SIZE = 128
_TILE = 384  # drawn this large, then shrunk

# The colours of the walls in the game's stages.
LOOKS = {
    "blue": ARCADE.wall,
    "violet": (190, 90, 255),
    "teal": (0, 190, 190),
    "red": (255, 70, 70),
    "grey": (150, 160, 190),
}


def with_look(theme: Theme, look: str) -> Theme:
    wall = LOOKS[look] if theme is ARCADE else blend(LOOKS[look], theme.text, 0.55)
    inside = blend(theme.floor, LOOKS[look], 0.2 if theme is ARCADE else 0.4)
    return theme._replace(wall=wall, wall_inside=inside)


def corner(bits: int, theme: Theme) -> Image.Image:
    """The square between the centres of four tiles."""
    walls = Image.new("L", (2, 2))
    walls.putdata([255 * (bits >> place & 1) for place in range(4)])
    solid = walls.resize((2 * _TILE, 2 * _TILE), Image.Resampling.NEAREST)
    # Shrinking a wall leaves room for its glow, and parts walls that touch only at a corner.
    outer = _reshape(_reshape(solid, 0.07, 235), 0.09, 128)
    inner = _reshape(outer, 0.05, 238)
    outline = ImageChops.subtract(outer, inner)
    image = Image.new("RGB", solid.size, theme.floor)
    image.paste(theme.wall_inside, mask=outer)
    if theme.name == ARCADE.name:
        glow = outline.filter(ImageFilter.GaussianBlur(0.08 * _TILE))
        image.paste(theme.wall, mask=glow.point(lambda alpha: min(255, alpha * 1.1)))
    image.paste(theme.wall, mask=outline)
    middle = _TILE // 2, _TILE // 2, 3 * _TILE // 2, 3 * _TILE // 2
    return image.resize((SIZE, SIZE), Image.Resampling.LANCZOS, middle)


def _reshape(mask: Image.Image, blur: float, threshold: int) -> Image.Image:
    """Round off a shape. A threshold above 128 also shrinks it."""
    blurred = mask.filter(ImageFilter.GaussianBlur(blur * _TILE))
    return blurred.point(lambda level: 255 * (level >= threshold))
