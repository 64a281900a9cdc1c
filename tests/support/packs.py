"""Writes small real packs, as TMX and YAML, for tests to load.

    content = load(write_pack(tmp_path, '''
        #######
        #@.g.>#
        #######''', {"g": {"class": "monster", "monster": "goblin"}}, yaml="..."))

A plan's ground is `#` wall, `.` floor, `~` water, `_` pit, `%` obstacle and space for nothing.
`@` is the start, `>` an exit and `+` a door. Any other character comes from the legend, which gives
an object or a list of them: `class`, then `name` and properties as in Tiled. Two keys are not
properties: `on` is the ground under it (floor unless given), and `size` is (width, height) in cells,
which makes it a rectangle with its top left corner there. An area with no `size` is the least
rectangle that holds every use of its character.
"""

import shutil
from pathlib import Path
from textwrap import dedent
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

from yaml import safe_dump

CASES = Path(__file__).parent.parent / "cases"
CELL = 16
GIDS = {" ": 0, ".": 1, "#": 2, "~": 3, "_": 4, "%": 5}
MARKS = {"#": "wall", "~": "water", "_": "pit", "%": "obstacle"}
USUAL = {"@": {"class": "start"}, ">": {"class": "exit"}, "+": {"class": "door"}}


def write_pack(folder, plan, legend=None, yaml="", *, adventure=None, id="test"):
    """Writes a pack, and returns its folder. `plan` may be a list of floors; `adventure` adds fields."""
    plans = [plan] if isinstance(plan, str) else plan
    floors = [write_map(Path(folder) / f"floor{n}.tmx", each, legend).name for n, each in enumerate(plans)]
    return write_mod(
        folder, yaml, id=id, adventures={id: {"name": "Test", "floors": floors, **(adventure or {})}}
    )


def write_mod(folder, yaml="", *, id="mod", requires=(), **sections):
    """Writes a pack with no map. `yaml` is the text of its content.yaml."""
    folder = Path(folder)
    folder.mkdir(parents=True, exist_ok=True)
    header = {"id": id, "name": id.title(), "format": 1, "requires": list(requires)}
    (folder / "pack.yaml").write_text(safe_dump({"pack": header, **sections}, sort_keys=False), "utf-8")
    (folder / "content.yaml").write_text(dedent(yaml), "utf-8")
    return folder


def write_map(path, plan, legend=None):
    """Writes one .tmx, with its tileset's image beside it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(CASES / "tiled" / "stone16.png", path.parent)
    rows = dedent(plan).strip("\n").rstrip().split("\n")
    rows = [row.ljust(max(map(len, rows))) for row in rows]
    legend = {
        key: each if isinstance(each, list) else [each] for key, each in (USUAL | (legend or {})).items()
    }
    size = {"width": str(len(rows[0])), "height": str(len(rows))}
    root = Element("map", size, orientation="orthogonal", tilewidth=str(CELL), tileheight=str(CELL))
    _add_tilesets(root)
    ground = {
        key: next((each["on"] for each in objects if "on" in each), ".") for key, objects in legend.items()
    }
    lines = (",".join(str(GIDS[ground.get(char, char)]) for char in row) for row in rows)
    SubElement(SubElement(root, "layer", size, name="Ground"), "data", encoding="csv").text = ",\n".join(
        lines
    )
    _add_objects(SubElement(root, "objectgroup", name="Objects"), rows, legend)
    indent(root, " ")
    ElementTree(root).write(path, "utf-8", xml_declaration=True)
    return path


def _add_tilesets(root):
    """Adds the image twice, since it has four tiles and there are five kinds of ground."""
    for first in (1, 5):
        tileset = SubElement(root, "tileset", firstgid=str(first), tilewidth=str(CELL), tileheight=str(CELL))
        SubElement(tileset, "image", source="stone16.png", width=str(4 * CELL), height=str(CELL))
        for char, mark in MARKS.items():
            if first <= GIDS[char] < first + 4:
                _add_properties(SubElement(tileset, "tile", id=str(GIDS[char] - first)), {mark: True})


def _add_objects(group, rows, legend):
    cells = [(char, x, y) for y, row in enumerate(rows) for x, char in enumerate(row) if char in legend]
    for char, x, y in cells:
        for each in legend[char]:
            if each["class"] != "area" or "size" in each:
                _add_object(group, each, x, y)
    for char, objects in legend.items():
        xs, ys = [x for c, x, _ in cells if c == char], [y for c, _, y in cells if c == char]
        for each in objects:
            if xs and each["class"] == "area" and "size" not in each:
                size = max(xs) - min(xs) + 1, max(ys) - min(ys) + 1
                _add_object(group, {**each, "size": size}, min(xs), min(ys))


def _add_object(group, fields, x, y):
    made = SubElement(
        group, "object", id=str(len(group) + 1), type=fields["class"], name=fields.get("name", "")
    )
    _add_properties(made, {k: v for k, v in fields.items() if k not in ("class", "name", "on", "size")})
    if "size" in fields:
        box = {"x": x, "y": y, "width": fields["size"][0], "height": fields["size"][1]}
    else:
        box = {"x": x + 0.5, "y": y + 0.5}
        SubElement(made, "point")
    made.attrib.update({key: f"{cells * CELL:g}" for key, cells in box.items()})


def _add_properties(owner, properties):
    holder = SubElement(owner, "properties") if properties else None
    for name, value in properties.items():
        kind = {bool: "bool", int: "int"}.get(type(value), "string")
        SubElement(
            holder,
            "property",
            name=name,
            type=kind,
            value=str(value).lower() if kind == "bool" else str(value),
        )
