"""Redraws the tilesets and props, or only the parts named: `python -m tools.art.terrain [PART]...`."""

import sys

from tools.art.pixels import ASSETS, save
from tools.art.terrain.catalogue import PARTS, documents, pictures

parts = tuple(name for name in sys.argv[1:] if name in PARTS) or PARTS
for name, picture in pictures(parts).items():
    save(picture, ASSETS / name)
for name, text in documents(parts).items():
    (ASSETS / name).write_text(text, encoding="utf-8", newline="\n")
