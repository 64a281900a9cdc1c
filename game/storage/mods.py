"""The packs that the player has installed: a folder for each, and one file for their order and switches."""

import json
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from game.checks.checking import playable
from game.checks.overrides import Override, overrides
from game.content.loading import is_lone_map
from game.content.packs.folders import Folder
from game.content.packs.shelf import Shelf, installed, requirements
from game.content.places import installed_packs
from game.content.problems import ContentError, Problem, Report
from game.content.spelling import as_id
from game.content.wrapping import wrap
from game.storage.home import home, set_aside, write_whole
from game.world.actions import Refused

FORMAT = 1


@dataclass(frozen=True)
class Mod:
    """A pack that brings `adventures` is played, by its id. Any other is laid over what is played."""

    id: str
    name: str
    folder: Path
    enabled: bool
    adventures: tuple[str, ...]
    changes: tuple[str, ...]  # the adventures that it is made for; with none, it suits all
    requires: tuple[str, ...]
    problems: tuple[Problem, ...]  # in reading it and finding what it requires; `check` looks deeper


class AlreadyInstalled(Refused):
    pass


class _Switch(BaseModel):
    id: str
    enabled: bool


class _Switches(BaseModel):
    format: Literal[1]
    mods: list[_Switch]


def installed_mods() -> tuple[list[Mod], str]:
    """In load order, with a notice for the player if the saved order could not be used."""
    switches, notice = _read_switches()
    return [_described(id, enabled) for id, enabled in switches.items()], notice


def laid_over(adventure: str, among: Sequence[Mod]) -> list[Mod]:
    mods = (mod for mod in among if mod.enabled and not mod.adventures)
    return [mod for mod in mods if not mod.changes or adventure in mod.changes]


def faults(mod: Mod) -> tuple[Problem, ...]:
    """Whatever would keep it from being installed today. Its files may have been edited since."""
    try:
        _prove(mod.folder)
    except ContentError as error:
        return error.problems
    return mod.problems


def conflicts(adventure: str) -> list[Override]:
    """Every entry and room that the enabled mods change, and who has the last word."""
    report = Report()
    shelf = Shelf(report)
    mods = installed_mods()[0]
    try:
        for mod in (*(mod for mod in mods if adventure in mod.adventures), *laid_over(adventure, mods)):
            with report.catching():
                shelf.add(mod.folder)
        return overrides(shelf.in_order())
    except ContentError:  # too many faults to go on
        return []


def install(path: Path, *, replace: bool = False) -> Mod:
    """A pack's folder or zip, or a lone map. One with faults raises `ContentError`."""
    with _writing(), tempfile.TemporaryDirectory(prefix=".new-", dir=installed_packs()) as scratch:
        draft = Path(scratch, "pack")
        id = wrap(path, draft) if is_lone_map(path) else _copy(path, draft)
        _prove(draft)
        if installed(id) and not replace:
            raise AlreadyInstalled(f"'{id}' is already installed.")
        switches, _ = _read_switches()
        if (target := installed_packs() / id).exists():
            target.rename(Path(scratch, "old"))
        draft.rename(target)
        switches.setdefault(id, True)
        _write_switches(switches)
    return _described(id, switches[id])


def enable(id: str, enabled: bool = True) -> None:
    _write_switches(_switches_with(id) | {id: enabled})


def reorder(ids: Sequence[str]) -> None:
    """These load first, in this order, and the rest after them. A later mod has the last word."""
    switches = _switches_with(*ids)
    _write_switches({id: switches[id] for id in (*ids, *switches)})


def remove(id: str) -> None:
    switches = _switches_with(id)
    if users := [mod.name for mod in installed_mods()[0] if id in mod.requires]:
        raise Refused(f"'{id}' is required by {', '.join(users)}. Remove that first.")
    with _writing(), tempfile.TemporaryDirectory(prefix=".old-", dir=installed_packs()) as scratch:
        (installed_packs() / id).rename(Path(scratch, id))
    _write_switches({other: enabled for other, enabled in switches.items() if other != id})


def _opened(path: Path) -> tuple[Folder | None, list[Folder], Report]:
    """The pack, and all that a load of it would hold."""
    report, folder = Report(), None
    shelf = Shelf(report)
    with report.catching():
        folder = shelf.add(path)
    return folder, shelf.in_order(), report


def _described(id: str, enabled: bool) -> Mod:
    path = installed_packs() / id
    try:
        folder, everything, report = _opened(path)
    except ContentError as too_many:
        return Mod(id, id, path, enabled, (), (), (), too_many.problems)
    if folder is None:
        return Mod(id, id, path, enabled, (), (), (), report.problems())
    others = {each for other in everything if other is not folder for each in other.entries["adventures"]}
    own = folder.entries["adventures"]
    # An adventure that extends its own id patches one from a pack that may not be here.
    new = tuple(
        each for each, node in own.items() if each not in others and as_id(node.text_of("extends")) != each
    )
    needed = [each for other in folder.required for each in other.entries["adventures"]]
    changes = tuple(each for each in dict.fromkeys((*own, *needed)) if each not in new)
    name = (folder.header and folder.header.text_of("name")) or id
    requires = tuple(as_id(node.text or "") for node in requirements(folder))
    return Mod(id, name, path, enabled, new, changes, requires, report.problems())


def _copy(path: Path, draft: Path) -> str:
    folder, everything, report = _opened(path)
    if folder is None or report.errors:
        raise ContentError(report.problems())
    if not folder.id or any(other.built_in and other.id == folder.id for other in everything):
        raise Refused(f"A mod cannot have the id '{folder.id}'. Give it another in its pack.yaml.")
    for required in folder.required:
        if not (required.built_in or installed(required.id)):
            raise Refused(f"It requires '{required.id}'. Install that first.")
    _prove(path)  # here, so that its faults are placed in the player's own copy
    for file in folder.files:
        (copy := draft / file.relative_to(folder.root)).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)
    return folder.id


def _prove(path: Path) -> None:
    """A pack that names no adventure is tried on a built-in one."""
    folder, everything, _ = _opened(path)
    if folder and any(each.entries["adventures"] for each in (folder, *folder.required)):
        playable(path)
    else:
        playable(next(id for each in everything for id in each.entries["adventures"]), [path])


def _switches_with(*ids: str) -> dict[str, bool]:
    switches, _ = _read_switches()
    if unknown := [id for id in ids if id not in switches]:
        raise Refused(f"'{unknown[0]}' is not installed.")
    return switches


def _read_switches() -> tuple[dict[str, bool], str]:
    """The folders are the truth: one that was put there by hand is listed last, switched off."""
    path, saved, notice = home() / "mods.json", [], ""
    try:
        try:
            data = path.read_bytes()
            saved = _Switches.model_validate_json(data.removeprefix(b"\xef\xbb\xbf"), strict=True).mods
        except ValidationError as error:
            newer = any(
                each["loc"] == ("format",) and each["type"] == "literal_error" for each in error.errors()
            )
            cause = "is from a newer Lanternfall" if newer else "was damaged"
            notice = (
                f"Your list of mods {cause}. It has been set aside as {set_aside(path)}, and all are off."
            )
    except FileNotFoundError:
        pass
    except OSError as error:
        notice = f"Your list of mods in {path} could not be used ({error.strerror}), so all are off."
    switches = {each.id: each.enabled for each in saved}
    ids = (*switches, *sorted(folder.name for folder in installed_packs().glob("*")))
    return {id: switches.get(id, False) for id in ids if installed(id)}, notice


def _write_switches(switches: dict[str, bool]) -> None:
    mods = [{"id": id, "enabled": enabled} for id, enabled in switches.items()]
    with _writing():
        write_whole(home() / "mods.json", json.dumps({"format": FORMAT, "mods": mods}, indent=2) + "\n")


@contextmanager
def _writing() -> Iterator[None]:
    try:
        installed_packs().mkdir(parents=True, exist_ok=True)
        yield
    except OSError as error:
        raise Refused(f"Nothing could be changed in {installed_packs()} ({error.strerror}).") from None
