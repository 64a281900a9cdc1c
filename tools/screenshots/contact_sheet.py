"""Many pictures on one page."""

from collections.abc import Sequence

import pygame as pg

from game.ui.widgets.fonts import font

COLUMNS, WIDTH, GAP, CAPTION = 3, 640, 8, 26
PAPER, LETTERS = (28, 26, 34), (238, 230, 208)


def contact_sheet(pictures: Sequence[tuple[str, pg.Surface]]) -> pg.Surface:
    height = max(picture.height * WIDTH // picture.width for _, picture in pictures)
    rows = -(-len(pictures) // COLUMNS)
    sheet = pg.Surface((GAP + COLUMNS * (WIDTH + GAP), GAP + rows * (height + CAPTION)))
    sheet.fill(PAPER)
    for number, (name, picture) in enumerate(pictures):
        row, column = divmod(number, COLUMNS)
        x, y = GAP + column * (WIDTH + GAP), GAP + row * (height + CAPTION)
        sheet.blit(pg.transform.smoothscale_by(picture, WIDTH / picture.width), (x, y))
        sheet.blit(font(16, "Semibold").render(name, True, LETTERS), (x, y + height + 1))
    return sheet
