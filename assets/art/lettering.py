"""Arcade capitals, six dots wide and seven high. Each row of dots is a pair of hex digits."""

from PIL import Image

WIDTH, HEIGHT = 6, 7

_DOTS = {
    "A": "1e 33 33 3f 33 33 33",
    "B": "3e 33 33 3e 33 33 3e",
    "C": "1e 33 30 30 30 33 1e",
    "D": "3c 36 33 33 33 36 3c",
    "E": "3f 30 30 3e 30 30 3f",
    "F": "3f 30 30 3e 30 30 30",
    "G": "1e 33 30 37 33 33 1f",
    "H": "33 33 33 3f 33 33 33",
    "I": "3f 0c 0c 0c 0c 0c 3f",
    "J": "0f 03 03 03 03 33 1e",
    "K": "33 36 3c 38 3c 36 33",
    "L": "30 30 30 30 30 30 3f",
    "M": "21 33 3f 3f 33 33 33",
    "N": "33 3b 3b 3f 37 37 33",
    "O": "1e 33 33 33 33 33 1e",
    "P": "3e 33 33 3e 30 30 30",
    "Q": "1e 33 33 33 33 36 1b",
    "R": "3e 33 33 3e 36 33 33",
    "S": "1f 30 30 1e 03 03 3e",
    "T": "3f 0c 0c 0c 0c 0c 0c",
    "U": "33 33 33 33 33 33 1e",
    "V": "33 33 33 33 1e 1e 0c",
    "W": "33 33 33 3f 3f 33 21",
    "X": "33 33 1e 0c 1e 33 33",
    "Y": "33 33 33 1e 0c 0c 0c",
    "Z": "3f 03 06 0c 18 30 3f",
    "0": "1e 33 33 33 33 33 1e",
    "1": "0c 1c 3c 0c 0c 0c 3f",
    "2": "1e 33 03 0e 18 30 3f",
    "3": "3e 03 03 1e 03 03 3e",
    "4": "06 0e 16 26 3f 06 06",
    "5": "3f 30 3e 03 03 33 1e",
    "6": "1e 30 30 3e 33 33 1e",
    "7": "3f 03 06 06 0c 0c 0c",
    "8": "1e 33 33 1e 33 33 1e",
    "9": "1e 33 33 1f 03 03 1e",
    "!": "0c 0c 0c 0c 0c 00 0c",
    "?": "1e 33 03 06 0c 00 0c",
    ",": "00 00 00 00 0c 0c 18",
    "*": "00 00 33 1e 0c 1e 33",
    "+": "00 0c 0c 3f 0c 0c 00",
    "-": "00 00 00 1e 00 00 00",
    " ": "00 00 00 00 00 00 00",
}


def letter(name: str) -> Image.Image:
    image = Image.new("RGBA", (WIDTH, HEIGHT), (255, 255, 255, 0))
    for y, row in enumerate(bytes.fromhex(_DOTS[name])):
        for x in range(WIDTH):
            if row >> (WIDTH - 1 - x) & 1:
                image.putpixel((x, y), (255, 255, 255, 255))
    return image
