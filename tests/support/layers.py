"""Writes packs whose maps have more Tiled layers than `write_pack` gives them."""

from textwrap import dedent
from xml.etree.ElementTree import Element, SubElement, parse

from yaml import safe_dump

from tests.support.game_driver import HEROES
from tests.support.packs import GIDS, write_pack

LEVER = {"class": "feature", "name": "Lever", "scene": "lever"}


def marker(name, on=".", **more):
    return {"class": "marker", "name": name, "on": on, **more}


def add_layer(path, name, plan, *, visible=True, group=None):
    """Adds a tile layer on top. A plan's `-` is no tile. With a `group`, `visible` is the group's."""
    tree = parse(path)
    root = tree.getroot()
    width, height = int(root.get("width")), int(root.get("height"))
    rows = [row.ljust(width, "-") for row in [*dedent(plan).strip("\n").split("\n"), *[""] * height][:height]]
    outer = layer = Element("layer", name=name, width=str(width), height=str(height))
    SubElement(layer, "data", encoding="csv").text = ",".join(str(GIDS.get(c, 0)) for c in "".join(rows))
    if group:
        outer = Element("group", name=group)
        outer.append(layer)
    outer.set("visible", str(int(visible)))
    root.append(outer)
    tree.write(path)


def lever_pack(folder, plan, effects, legend=None, *, shown=None, hidden=None, once=False, yaml="", **more):
    """Writes a pack whose lever, `F`, has one choice. `shown` and `hidden` are plans of layers, by name."""
    choice = f"{{say: Pull, once: {str(once).lower()}, do: {effects}}}"
    text = f"scenes: {{lever: {{choices: [{choice}]}}}}\n---\n{dedent(yaml)}\n---\n"
    heroes = safe_dump({"heroes": {"fighter": HEROES["fighter"]}})
    pack = write_pack(folder, plan, {"F": LEVER, **(legend or {})}, text + heroes, **more)
    for visible, layers in ((True, shown), (False, hidden)):
        for name, tiles in (layers or {}).items():
            add_layer(pack / "floor0.tmx", name, tiles, visible=visible)
    return pack
