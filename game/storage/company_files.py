"""Exports a company to one file, with its heroes and any game in progress, and imports it again."""

import json
from base64 import b64decode, b64encode
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from game.content.limits import MEGABYTE
from game.content.paths import home
from game.errors import Refused
from game.storage.companies import COMPANIES, Company, existing_company, memberships
from game.storage.files import replacing, write_atomically
from game.storage.game_records import RECORDS, GameRecord
from game.storage.heroes import ROSTER, RosterHero
from game.storage.heroes_in_saved_games import ABSENCES, Absence
from game.storage.json_store import StoredModel, validated
from game.storage.saves.errors import SaveError
from game.storage.saves.listing import read_listing
from game.storage.saves.recent_saves import note_written
from game.storage.saves.save_folder import fresh_path, games_in, list_saves
from game.storage.transactions import Changes, transaction

SUFFIX = ".company"
MOST_BYTES = 200 * MEGABYTE


class CompanyFile(StoredModel):
    format: Literal[1] = 1
    company: Company
    heroes: tuple[RosterHero, ...]
    records: tuple[GameRecord, ...] = ()  # of its games that have ended
    absence: Absence | None = None
    save: str = ""  # of the game that it is out in, as Base64


class AlreadyHere(Refused):
    """The company is on this machine, and replacing it was not asked for."""


@dataclass(frozen=True)
class Imported:
    company: Company
    backup: Path | None = None  # of the copy that it replaced


def exports_folder() -> Path:
    return home() / "exports"


def export_company(id: str, path: Path | None = None) -> Path:
    """Writes a company at `path`, or else as a new file in the exports folder. Raises `Refused`."""
    with transaction():
        company = existing_company(id)
        absence = company.absence()
        save = next((s for s in games_in(list_saves()[0]) if absence and s.game_id == absence.id), None)
        ids = dict.fromkeys((*company.hero_ids, *(absence.heroes if absence else ())))
        text = CompanyFile(
            company=company,
            heroes=tuple(filter(None, map(ROSTER.get, ids))),
            records=tuple(filter(None, (RECORDS.get(outing.game) for outing in company.outings))),
            absence=absence,
            save=b64encode(save.path.read_bytes()).decode() if save else "",
        ).model_dump_json(indent=1)
    if len(text) > MOST_BYTES:
        raise Refused("Its saved game is too large to export. Finish that game first.")
    path = path or fresh_path(company.name, exports_folder(), SUFFIX)
    try:
        write_atomically(path, text)
    except OSError as error:
        raise Refused(f"{path} could not be written ({error.strerror}).") from None
    return path


def import_company(path: Path, *, replace: bool = False) -> Imported:
    """Takes in a company's file. Raises `AlreadyHere` or another `Refused`, having changed nothing.

    Replacing puts the whole company back as the file has it, so that no gear is counted twice.
    """
    file = _read(path)
    company, save, backup = file.company, None, None
    try:
        with transaction() as changes:
            here = COMPANIES.get(company.id)
            _check_heroes(file, here)
            if here and not replace:
                raise AlreadyHere(_difference(file, here))
            if file.save:
                save = _write_save(file, path)
            if here:
                backup = export_company(here.id)
                changes |= _clearing(here, file)
            if file.absence:
                changes |= RECORDS.removing(file.absence.id) | ABSENCES.writing(file.absence)
            changes |= RECORDS.writing(*file.records) | ROSTER.writing(*file.heroes)
            changes |= COMPANIES.writing(company)
    except Refused:
        if save:
            save.unlink(missing_ok=True)
        raise
    if save:
        note_written(save)
    return Imported(company, backup)


def _read(path: Path) -> CompanyFile:
    try:
        if not path.is_file():
            raise Refused(f"There is no file {path}.")
        if path.stat().st_size > MOST_BYTES:
            raise Refused(f"{path} is over the limit of {MOST_BYTES // MEGABYTE} MB.")
        fields = json.loads(path.read_bytes())
    except OSError as error:
        raise Refused(f"{path} could not be read ({error.strerror}).") from None
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict) or "company" not in fields:
        raise Refused(f"{path} is not a company’s file, or is not whole.")
    try:
        file = validated(CompanyFile, fields)
    except ValueError as trouble:
        raise Refused(f"{path} {trouble}.") from None
    games = [each.id for each in (*file.records, file.absence) if each]
    if not all(map(file.company.outing, games)):
        raise Refused(f"{path} is damaged (it has a game that the company never began).")
    return file


def _check_heroes(file: CompanyFile, here: Company | None) -> None:
    """Refuses a file that would overwrite a hero who is not the company's, or count a leaver's gear."""
    companies, known = memberships(), {member.hero: member for member in file.company.members}
    left_since = [
        member.hero
        for member in (here.members if here else ())
        if member.place == "left" and (member.hero not in known or known[member.hero].place != "left")
    ]
    for id in (*(hero.id for hero in file.heroes), *file.company.hero_ids, *left_since):
        hero, owner = ROSTER.get(id), companies.get(id)
        if hero and hero.state != "dead" and (owner is None or owner.id != file.company.id):
            advice = " Take them back at the inn first." if here else ""
            raise Refused(
                f"{hero.name} is on this roster, but not with {file.company.name}, "
                f"so their gear would be counted twice.{advice}"
            )


def _newcomers(here: Company, file: CompanyFile) -> list[str]:
    kept = {hero.id for hero in file.heroes} | {member.hero for member in file.company.members}
    return [id for id in here.hero_ids if id not in kept]


def _difference(file: CompanyFile, here: Company) -> str:
    age = "newer than" if file.company.played > here.played else "no newer than"
    names = ", ".join(hero.name for hero in map(ROSTER.get, _newcomers(here, file)) if hero)
    return (
        f"{here.name} is already here, and the file is {age} it. "
        f"Adventures in the file: {len(file.company.chronicle)}. Here: {len(here.chronicle)}."
        + (f" These are not in the file, and would go: {names}." if names else "")
    )


def _clearing(here: Company, file: CompanyFile) -> Changes:
    """Returns the changes that take away what the company has done here and the file does not hold."""
    changes: Changes = {}
    for id in _newcomers(here, file):
        changes |= ROSTER.removing(id)
    for outing in here.outings:
        changes |= ABSENCES.removing(outing.game)
        if not (file.absence and file.absence.id == outing.game):
            changes |= RECORDS.writing(GameRecord(id=outing.game, state="paid"))  # so its saves pay no one
    return changes


def _write_save(file: CompanyFile, source: Path) -> Path:
    path = fresh_path(f"autosave {file.company.name}")
    with suppress(ValueError, SaveError):
        data = b64decode(file.save, validate=True)
        with replacing(path) as stream:
            stream.write(data)
        if file.absence and read_listing(path).game_id == file.absence.id:
            return path
    path.unlink(missing_ok=True)
    raise Refused(f"{source} is damaged (its saved game cannot be read).")
