"""Makes a pack of a lone map and the files that it links to."""

import os
import shutil
from pathlib import Path

import yaml

from game.content.field_types import Source
from game.content.file_watcher import FileWatcher
from game.content.loading import load
from game.content.packs.archives import check_size
from game.content.packs.load_order import PackResolver
from game.content.paths import ASSETS, MAPS, is_file
from game.content.problems import ContentError, Fault, Problem, ProblemReport


def wrap_as_pack(lone_map: Path, folder: Path) -> str:
    """Copies a lone map and its linked files into `folder` as a pack, and returns the pack's id."""
    watch = FileWatcher()
    with watch.recording():
        adventure = load(lone_map).adventure
    main, linked = lone_map.resolve(), {path.resolve() for path in watch.files if is_file(path)}
    files = {main, *(path for path in linked if not any(map(path.is_relative_to, (ASSETS, MAPS))))}
    try:
        check_size(len(files), sum(path.stat().st_size for path in files), Source(str(lone_map)))
    except Fault as fault:
        raise ContentError([Problem("error", str(lone_map), None, fault.message)]) from None
    top = Path(os.path.commonpath([path.parent for path in files]))
    for path in files:
        (copy := folder / path.relative_to(top)).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, copy)
    built_in = {
        id
        for each in PackResolver(ProblemReport()).in_order()
        for id in (each.id, *each.entries["adventures"])
    }
    id = f"{adventure.id}_map" if adventure.id in built_in else adventure.id
    sections = {
        "pack": {"id": id, "name": adventure.name, "format": 1},
        "adventures": {id: {"name": adventure.name, "map": main.relative_to(top).as_posix()}},
    }
    (folder / "pack.yaml").write_text(yaml.safe_dump(sections, sort_keys=False, allow_unicode=True), "utf-8")
    return id
