#!/usr/bin/env python3
"""Makes the README's pictures by playing the release binary in tmux.

Needs tmux, the DejaVu Sans Mono font, and `pip install pillow pyte`. From the project's root:

    cargo build --release && python3 docs/pictures/make.py
"""

import shlex
import subprocess
import tempfile
import time
from pathlib import Path

import pyte
from PIL import Image, ImageDraw, ImageFont

HERE = Path(__file__).resolve().parent
BINARY = HERE.parents[1] / "target" / "release" / "guesscade"
CELL_WIDTH, CELL_HEIGHT, MARGIN = 10, 20, 12
TEXT, BACKGROUND = "#e6e6e6", "#14161c"
FONTS = {bold: ImageFont.truetype(f"DejaVuSansMono{'-Bold' * bold}.ttf", 16) for bold in (False, True)}
# Terminals fill a cell with these whatever the font does. The bits are the quarters, top left first.
QUARTERS = {block: bits for bits, block in enumerate(" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█")}
ARMS = ["lr", "ud", "rd", "ld", "ru", "lu", "udr", "udl", "lrd", "lru", "lrud"]
LINES = {line: (arms, weight) for weight, lines in [(1, "─│╭╮╰╯├┤┬┴┼"), (1, "─│┌┐└┘"), (3, "━┃┏┓┗┛"), (5, "═║╔╗╚╝")] for line, arms in zip(lines, ARMS)}
EIGHTHS = "▁▂▃▄▅▆▇"


class Terminal:
    """One run of the game, in a tmux server of its own."""

    def __init__(self, folder, arguments="", size=(80, 24), environment="COLORTERM=truecolor"):
        self.socket, self.size = Path(tempfile.mkdtemp(dir=folder)) / "tmux", size
        places = f"GUESSCADE_DATA_DIR={folder}/data GUESSCADE_CONFIG={folder}/config.toml"
        command = f"env -u NO_COLOR {environment} {places} {shlex.quote(str(BINARY))} {arguments}"
        self.tmux("-f", "/dev/null", "new-session", "-d", "-x", str(size[0]), "-y", str(size[1]), command)
        time.sleep(0.3)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.tmux("kill-server")

    def tmux(self, *arguments):
        return subprocess.run(["tmux", "-u", "-S", self.socket, *arguments], capture_output=True, text=True).stdout

    def press(self, keys, then_wait=0.1):
        for key in keys.split():
            self.tmux("send-keys", key)
            time.sleep(0.03)
        time.sleep(then_wait)
        return self

    def text(self):
        return self.tmux("capture-pane", "-p")

    def capture(self):
        return self.tmux("capture-pane", "-p", "-e", "-N")

    def picture(self, captured=None):
        screen = pyte.Screen(*self.size)
        pyte.Stream(screen).feed((captured or self.capture()).rstrip("\n").replace("\n", "\r\n"))
        columns, rows = self.size
        image = Image.new("RGB", (columns * CELL_WIDTH + 2 * MARGIN, rows * CELL_HEIGHT + 2 * MARGIN), BACKGROUND)
        for row in range(rows):
            for column in range(columns):
                paint(ImageDraw.Draw(image), screen.buffer[row][column], MARGIN + column * CELL_WIDTH, MARGIN + row * CELL_HEIGHT)
        return image

    def search(self, low=1, high=100):
        """Finds a Hi-Lo secret by halving."""
        while "Enter go on" not in self.text():
            guess = (low + high) // 2
            self.press(f"{guess} Enter")
            low, high = (guess + 1, high) if f" {guess} too low" in self.text() else (low, guess - 1)
        time.sleep(0.8)
        return self.press("Enter")


def paint(draw, cell, x, y):
    def colour(name, default):
        return default if name == "default" else name if not all(c in "0123456789abcdef" for c in name) else f"#{name}"

    def fill(left, top, width, height, ink):
        draw.rectangle([x + left, y + top, x + left + width - 1, y + top + height - 1], fill=ink)

    ink, paper = colour(cell.fg, TEXT), colour(cell.bg, BACKGROUND)
    if cell.reverse:
        ink, paper = paper, ink
    fill(0, 0, CELL_WIDTH, CELL_HEIGHT, paper)
    across, down = CELL_WIDTH // 2, CELL_HEIGHT // 2
    if cell.data in QUARTERS:
        for quarter in range(4):
            if QUARTERS[cell.data] >> quarter & 1:
                fill(quarter % 2 * across, quarter // 2 * down, across, down, ink)
    elif cell.data in LINES:
        arms, weight = LINES[cell.data]
        # A double line is a wide one with its middle taken out.
        for weight, pen in [(weight, ink)] + [(3, paper)] * (weight == 5):
            left, top, right, bottom = across - weight // 2, down - weight // 2, across + weight // 2 + 1, down + weight // 2 + 1
            strokes = {"l": (0, top, right, weight), "r": (left, top, CELL_WIDTH - left, weight), "u": (left, 0, weight, bottom), "d": (left, top, weight, CELL_HEIGHT - top)}
            for arm in arms:
                fill(*strokes[arm], pen)
    elif cell.data and cell.data in EIGHTHS:
        height = (EIGHTHS.index(cell.data) + 1) * CELL_HEIGHT // 8
        fill(0, CELL_HEIGHT - height, CELL_WIDTH, height, ink)
    else:
        draw.text((x, y), cell.data, font=FONTS[cell.bold], fill=ink)
    if cell.underscore:
        fill(0, CELL_HEIGHT - 2, CELL_WIDTH, 1, ink)


def save(terminal, name):
    terminal.picture().quantize(128, dither=Image.Dither.NONE).save(HERE / f"{name}.png", optimize=True)


def film(folder):
    """Plays a Hi-Lo and a Phrase Board. It keeps what the screen showed, and draws that afterwards."""
    shots = []

    def watch(keys, seconds):
        game.press(keys, then_wait=0)
        until = time.monotonic() + seconds
        while time.monotonic() < until:
            shots.append((time.monotonic(), game.capture()))
            time.sleep(0.07)

    with Terminal(folder) as game:
        watch("Home", 1.2)
        watch("Down", 1.2)
        watch("Enter", 0.1)
        game.press("C-u Wren F2")
        watch("", 1)
        low, high = 1, 100
        while "Enter go on" not in game.text():
            guess = (low + high) // 2
            watch(str(guess), 0.3)
            watch("Enter", 0.8)
            low, high = (guess + 1, high) if f" {guess} too low" in game.text() else (low, guess - 1)
        watch("Enter", 3)
    with Terminal(folder, "phrase --player Wren --player Otis --phrases food --seed readme") as game:
        watch("", 0.8)
        for letter in "eatsrnoicgduf":
            watch(letter, 0.7)
        watch("", 2)
    changes = [shot for shot, before in zip(shots, [(0, "")] + shots) if shot[1] != before[1]]
    ends = [at for at, _ in changes[1:]] + [shots[-1][0]]
    frames = [game.picture(screen).quantize(32, dither=Image.Dither.NONE) for _, screen in changes]
    durations = [round(1000 * (end - at)) for (at, _), end in zip(changes, ends)]
    frames[0].save(HERE / "play.gif", save_all=True, append_images=frames[1:], duration=durations, loop=0)


def main():
    with tempfile.TemporaryDirectory() as folder:
        for name in ["Ann", "Bo", "Cleo", "Dev", "Ann", "Emil", "Bo"]:
            with Terminal(folder, f"hilo --player {name}") as game:
                game.search()
        with Terminal(folder) as game:
            save(game.press("2 Escape", then_wait=0.3), "menu")
        film(folder)
        with Terminal(folder, "closest --player Mia --player Dad --player Gran --player Otis --player Mum --seed readme") as game:
            save(game.press("Enter", then_wait=5.5).press("30 Enter 62 Enter 48 Enter 20 Enter 40 Enter", then_wait=2.8), "closest")
        Path(folder, "week3.csv").write_text("phrase,clue\nla pomme,the apple\nle château,the castle\nla plage,the beach\nle chien,the dog\n", "utf-8")
        with Terminal(folder, f"phrases add {folder}/week3.csv"):
            pass
        with Terminal(folder, "lesson --teams 4 --everyone --phrases week3 --in-order") as game:
            save(game.press("Enter 1 2 4 Enter Enter", then_wait=1).press("1 3", then_wait=1), "lesson")
        with Terminal(folder, "gauntlet --player Ann --tier 2 --seed readme") as game:
            save(game.press("crane Enter moist Enter dou", then_wait=1.2), "gauntlet")
        with Terminal(folder, "show --player Ann --player Bo --phrases food --seed readme") as game:
            save(game.press("Enter Space t Enter Space n Enter Space r Enter Space s", then_wait=0.8), "show")
        with Terminal(folder, "word --player Ann --seed readme") as game:
            game.press("crane Enter tiger Enter miser Enter wiser Enter", then_wait=1.5)
            save(game.press("Enter", then_wait=1).press("c Down", then_wait=0.5), "coach")


if __name__ == "__main__":
    main()
