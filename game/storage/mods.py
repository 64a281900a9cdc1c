"""The packs that the player has installed: a folder for each, and one file for their order and switches."""

import json
import shutil
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from game.content.loading import is_lone_map
from game.content.lone_maps import wrap_as_pack
from game.content.packs.folders import PackFolder
from game.content.packs.load_order import PackResolver, installed, requirements
from game.content.paths import home, installed_packs
from game.content.problems import ContentError, Problem, ProblemReport
from game.content.text_normalisation import as_id
from game.errors import Refused
from game.storage.files import locked, rename, set_aside, write_atomically
from game.validation.check import playable
from game.validation.overrides import Override, overrides

FORMAT = 1


@dataclass(frozen=True)
class Mod:
    """An installed pack. One that brings `adventures` is played; any other is laid over what is played."""

    id: str
    name: str
    folder: Path
    enabled: bool
    adventures: tuple[str, ...]
    changes: tuple[str, ...]  # the adventures that it is made for; with none, it suits all
    requires: tuple[str, ...]
    problems: tuple[Problem, ...]  # in reading it and finding what it requires; `check` looks deeper
    has_chapters: bool = False


class AlreadyInstalled(Refused):
    """A mod with the same id is installed, and replacing it was not asked for."""


class _Switch(BaseModel):
    id: str
    enabled: bool


class _Switches(BaseModel):
    format: Literal[1]
    mods: list[_Switch]


def installed_mods() -> tuple[list[Mod], str]:
    """Returns the mods in load order, with a notice for the player if the saved order could not be used."""
    try:
        switches, notice = _read_switches()
    except OSError as error:
        switches = {}
        notice = f"Your list of mods in {_list_file()} could not be used ({error.strerror}), so all are off."
    return [_read_mod(id, enabled) for id, enabled in _with_folders(switches).items()], notice


def laid_over(adventure: str, among: Sequence[Mod], *, campaign: bool = False) -> list[Mod]:
    """Returns the enabled mods that apply to this adventure. In a `campaign`, so do all with chapters."""

    def applies(mod: Mod) -> bool:
        suits = not mod.adventures and (not mod.changes or adventure in mod.changes)
        return mod.enabled and (suits or (campaign and mod.has_chapters))

    return list(filter(applies, among))


def faults(mods: Sequence[Mod]) -> dict[str, tuple[Problem, ...]]:
    """Checks mods again, as their files may have been edited, and returns the problems of each by id.

    Those that suit every adventure are tried together, and one by one only where that fails.
    """
    found = {mod.id: mod.problems for mod in mods}
    general = [mod for mod in mods if not (mod.adventures or mod.changes)]
    for group in (general, *([mod] for mod in mods if mod not in general)):
        for mod, problems in faulty_mods(group, lambda some: _check_playable(*(m.folder for m in some))):
            found[mod.id] = problems
    return found


def faulty_mods(
    mods: Sequence[Mod], attempt: Callable[[Sequence[Mod]], None]
) -> Iterator[tuple[Mod, tuple[Problem, ...]]]:
    """Attempts the mods together, then in smaller groups, in order. Yields each that fails alone."""
    try:
        if mods:
            attempt(mods)
    except ContentError as error:
        if len(mods) == 1:
            yield mods[0], error.problems
        else:
            for group in _split_at_faults(mods, error.problems):
                yield from faulty_mods(group, attempt)


def _split_at_faults(mods: Sequence[Mod], problems: Sequence[Problem]) -> list[list[Mod]]:
    """Splits mods that failed together, in order: each that an error names stands alone, or else in half."""
    files = {Path(problem.file) for problem in problems if problem.severity == "error"}
    named = {mod.id for mod in mods if any(file.is_relative_to(mod.folder) for file in files)}
    if not named:
        return [list(mods[: len(mods) // 2]), list(mods[len(mods) // 2 :])]
    return [list(run) for _, run in groupby(mods, lambda mod: mod.id if mod.id in named else None)]


def conflicts(adventure: str) -> list[Override]:
    """Returns every entry and room that the enabled mods change, and who has the last word."""
    report = ProblemReport()
    resolver = PackResolver(report)
    mods = installed_mods()[0]
    try:
        for mod in (*(mod for mod in mods if adventure in mod.adventures), *laid_over(adventure, mods)):
            with report.catching():
                resolver.add(mod.folder)
        return overrides(resolver.in_order())
    except ContentError:  # too many faults to go on
        return []


def install(path: Path, *, replace: bool = False) -> Mod:
    """Installs a pack's folder or zip, or a lone map. One with faults raises `ContentError`."""
    with _writing(), tempfile.TemporaryDirectory(prefix=".new-", dir=installed_packs()) as scratch:
        draft = Path(scratch, "pack")
        id = wrap_as_pack(path, draft) if is_lone_map(path) else _copy(path, draft)
        _check_playable(draft)
        with _editing() as switches:
            if installed(id) and not replace:
                raise AlreadyInstalled(f"'{id}' is already installed.")
            if (target := installed_packs() / id).exists():
                rename(target, Path(scratch, "old"))
            rename(draft, target)
            switches.setdefault(id, True)
    return _read_mod(id, switches[id])


def enable(id: str, enabled: bool = True) -> None:
    with _editing(id) as switches:
        switches[id] = enabled


def move(id: str, places: int) -> None:
    """Makes a mod load so many places later, or earlier if negative. A later mod has the last word."""
    with _editing(id) as switches:
        order = list(switches)
        at = order.index(id)
        order.insert(max(at + places, 0), order.pop(at))
        for each in order:
            switches[each] = switches.pop(each)


def remove(id: str) -> None:
    """Deletes an installed mod. Raises `Refused` if another requires it."""
    with _editing(id) as switches:
        if users := [mod.name for mod in installed_mods()[0] if id in mod.requires]:
            raise Refused(f"'{id}' is required by {', '.join(users)}. Remove that first.")
        with tempfile.TemporaryDirectory(prefix=".old-", dir=installed_packs()) as scratch:
            rename(installed_packs() / id, Path(scratch, id))
        del switches[id]


def _open_pack(path: Path) -> tuple[PackFolder | None, list[PackFolder], ProblemReport]:
    """Returns the pack, all the packs that would load with it, and their problems."""
    report, folder = ProblemReport(), None
    resolver = PackResolver(report)
    with report.catching():
        folder = resolver.add(path)
    return folder, resolver.in_order(), report


def _read_mod(id: str, enabled: bool) -> Mod:
    path = installed_packs() / id
    try:
        folder, everything, report = _open_pack(path)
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
    return Mod(
        id, name, path, enabled, new, changes, requires, report.problems(), bool(folder.entries["chapters"])
    )


def _copy(path: Path, draft: Path) -> str:
    """Checks a pack, copies its files to `draft`, and returns its id."""
    folder, everything, report = _open_pack(path)
    if folder is None or report.errors:
        raise ContentError(report.problems())
    if not folder.id or any(other.built_in and other.id == folder.id for other in everything):
        raise Refused(f"A mod cannot have the id '{folder.id}'. Give it another in its pack.yaml.")
    for required in folder.required:
        if not (required.built_in or installed(required.id)):
            raise Refused(f"It requires '{required.id}'. Install that first.")
    _check_playable(path)  # here, so that its faults are placed in the player's own copy
    for file in folder.files:
        (copy := draft / file.relative_to(folder.root)).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)
    return folder.id


def _check_playable(path: Path, *later: Path) -> None:
    """Raises `ContentError` unless the packs are playable. With no adventure, they use a built-in one."""
    folder, everything, _ = _open_pack(path)
    if folder and any(each.entries["adventures"] for each in (folder, *folder.required)):
        playable(path, later)
    else:
        playable(next(id for each in everything for id in each.entries["adventures"]), [path, *later])


@contextmanager
def _editing(*ids: str) -> Iterator[dict[str, bool]]:
    """Yields the stored switches, and writes them back after the block. Other running copies wait."""
    with _writing(), locked(home()):
        switches = _with_folders(_read_switches()[0])
        if unknown := [id for id in ids if id not in switches]:
            raise Refused(f"'{unknown[0]}' is not installed.")
        yield switches
        mods = [{"id": id, "enabled": enabled} for id, enabled in switches.items()]
        write_atomically(_list_file(), json.dumps({"format": FORMAT, "mods": mods}, indent=2) + "\n")


def _list_file() -> Path:
    return home() / "mods.json"


def _read_switches() -> tuple[dict[str, bool], str]:
    """Returns the switches, and a notice if a damaged file was set aside. Raises `OSError`."""
    path = _list_file()
    try:
        saved = _Switches.model_validate_json(path.read_bytes().removeprefix(b"\xef\xbb\xbf"), strict=True)
    except FileNotFoundError:
        return {}, ""
    except ValidationError as error:
        newer = any(each["loc"] == ("format",) and each["type"] == "literal_error" for each in error.errors())
        cause = "is from a newer Lanternfall" if newer else "was damaged"
        return {}, f"Your list of mods {cause}. It has been set aside as {set_aside(path)}, and all are off."
    return {each.id: each.enabled for each in saved.mods}, ""


def _with_folders(switches: dict[str, bool]) -> dict[str, bool]:
    """Matches the switches to the folders. One that was put there by hand is listed last, switched off."""
    ids = (*switches, *sorted(folder.name for folder in installed_packs().glob("*")))
    return {id: switches.get(id, False) for id in ids if installed(id)}


@contextmanager
def _writing() -> Iterator[None]:
    try:
        installed_packs().mkdir(parents=True, exist_ok=True)
        yield
    except OSError as error:
        raise Refused(f"Nothing could be changed in {installed_packs()} ({error.strerror}).") from None
