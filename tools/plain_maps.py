"""Writes a pack of one plainly painted floor, from rows of text."""

from collections.abc import Sequence
from pathlib import Path

GIDS = {"~": 2, "_": 3, "#": 4, " ": 0}  # all else is floor
CLASSES = {"@": "start", ">": "exit", "+": "door", "i": "light"}


def write_plain_pack(folder: Path, rows: Sequence[str], theme: str) -> Path:
    width = max(map(len, rows))
    size = f'width="{width}" height="{len(rows)}"'
    gids = ",\n".join(",".join(str(GIDS.get(sign, 1)) for sign in row.ljust(width)) for row in rows)
    objects = "".join(
        f'<object type="{CLASSES[sign]}" x="{x * 16 + 8}" y="{y * 16 + 8}"><point/></object>'
        for y, row in enumerate(rows)
        for x, sign in enumerate(row)
        if sign in CLASSES
    )
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "floor.tmx").write_text(
        f'<map version="1.10" orientation="orthogonal" {size} tilewidth="16" tileheight="16">'
        '<tileset firstgid="1" source="assets/tilesets/plain.tsx"/>'
        f'<layer name="Floor" {size}><data encoding="csv">{gids}</data></layer>'
        f"<objectgroup>{objects}</objectgroup></map>",
        "utf-8",
    )
    (folder / "pack.yaml").write_text(
        "pack: {id: painted, name: Painted, format: 1}\n"
        f"adventures:\n  painted:\n    name: Painted\n    map: floor.tmx\n    theme: {theme}\n",
        "utf-8",
    )
    return folder
