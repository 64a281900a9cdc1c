"""An adventure that is Ildior several times over, each with its own names, and joined by stairs."""

import shutil
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import yaml

from game.content.paths import ASSETS

RULES, MAPS = ASSETS / "ildior", ASSETS.parent / "maps" / "ildior"
FLOORS = ("valley", "keep", "crypts")
NOT_REFERENCES = ("sprite", "sound", "ambience", "traits", "trait", "fooled_by", "foiled_by", "ignored_by")


def write_pack(folder: Path, copies: int) -> None:
    """Writes the pack. Each copy after the first has definitions and flags of its own."""
    files = [path for path in sorted(RULES.rglob("*.yaml")) if path.name != "pack.yaml"]
    documents = [yaml.safe_load(path.read_text("utf-8")) for path in files]
    ids = {id for document in documents for section in document.values() for id in section}
    places = {
        each.get("name", "")
        for path in MAPS.rglob("*.tmx")
        for each in ElementTree.parse(path).iter("object")
    }
    names = (ids | places | _flags(documents)) - {""}
    for copy in range(copies):
        own = {name: f"{name}_{copy}" for name in names if copy}
        shutil.copytree(MAPS, folder / str(copy))
        for path in (folder / str(copy)).rglob("*.tmx"):
            _rewrite_map(path, own, copy, last=copy == copies - 1)
        for number, document in enumerate(documents if copy else ()):
            sections = {
                section: {own[id]: _renamed(entry, own) for id, entry in entries.items()}
                for section, entries in document.items()
            }
            _dump(folder / str(copy) / f"{number}.yaml", sections)
    head = yaml.safe_load((RULES / "pack.yaml").read_text("utf-8"))
    adventure = head["adventures"]["ildior"]
    adventure["floors"] = [f"{copy}/{floor}/{floor}.world" for copy in range(copies) for floor in FLOORS]
    adventure["storeys"] *= copies
    _dump(folder / "pack.yaml", {"pack": head["pack"] | {"id": "many"}, "adventures": {"many": adventure}})


def _dump(path: Path, document: object) -> None:
    path.write_text(yaml.safe_dump(document, sort_keys=False, default_flow_style=None), "utf-8")


def _flags(node: Any) -> set[str]:
    if isinstance(node, dict):
        return _flags(list(node.values())) | ({node["set"]} if "set" in node else set())
    return set().union(*map(_flags, node)) if isinstance(node, list) else set()


def _renamed(node: Any, own: dict[str, str]) -> Any:
    if isinstance(node, dict):
        return {key: value if key in NOT_REFERENCES else _renamed(value, own) for key, value in node.items()}
    if isinstance(node, list):
        return [_renamed(each, own) for each in node]
    if isinstance(node, str) and node.startswith("not "):
        return f"not {_renamed(node.removeprefix('not '), own)}"
    return own.get(node, node)


def _rewrite_map(path: Path, own: dict[str, str], copy: int, *, last: bool) -> None:
    tree = ElementTree.parse(path)
    for each in tree.iter("property"):
        if (value := each.get("value")) and each.get("name") not in NOT_REFERENCES:
            parts = value.split(", ") if each.get("name") == "patrol" else [value]
            each.set("value", ", ".join(_renamed(parts, own)))
    for each in tree.iter("object"):
        each.set("name", _renamed(each.get("name", ""), own))
        if each.get("type") == "start" and copy:
            _make_stairs(each, f"Into {copy}", f"Out of {copy - 1}")
        elif each.get("type") == "exit" and not last:
            _make_stairs(each, f"Out of {copy}", f"Into {copy + 1}")
    tree.write(path, "utf-8")


def _make_stairs(place: ElementTree.Element, name: str, to: str) -> None:
    place.attrib |= {"type": "stairs", "name": name}
    place[:] = [each for each in place if each.tag != "properties"]
    ElementTree.SubElement(ElementTree.SubElement(place, "properties"), "property", name="to", value=to)
