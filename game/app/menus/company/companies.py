"""Lists the companies, and founds, exports, imports and disbands them."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from game.app.company import membership
from game.app.company.ledger import Ledger
from game.app.company.loading import town_content
from game.app.company.progress import playable_campaigns
from game.app.descriptions.text_formatting import series
from game.app.menu import (
    Confirm,
    Entry,
    Heading,
    Item,
    Menu,
    Message,
    Pick,
    Portrait,
    Prompt,
    Section,
    Statistics,
    Text,
)
from game.app.menus.company.lobbies import FoundingMenu
from game.app.menus.content_errors import unplayable
from game.app.menus.hero_menu_parts import unreadable_files
from game.app.requests import OpenCompany
from game.app.state import AppState
from game.app.table_storage import table_of
from game.content.field_types import money_words
from game.content.problems import ContentError
from game.engine.setup import name_of
from game.errors import Refused
from game.storage.companies import companies
from game.storage.company_files import SUFFIX, AlreadyHere, export_company, exports_folder, import_company

WELCOME = (
    "A company goes through a whole campaign, with town between its adventures. "
    "It keeps its players, its heroes, a purse and a chest from one evening to the next."
)
LONGEST_PATH = 400


class CompaniesMenu(Menu):
    title = "Companies"

    def __init__(self, state: AppState) -> None:
        self._state = state
        self.refresh()

    def refresh(self) -> None:
        found, self._notices = companies()
        self._ledgers = [Ledger.of(company) for company in found]
        self._files = sorted(exports_folder().glob(f"*{SUFFIX}"))

    def items(self) -> Iterator[Item]:
        if not (self._ledgers or self._notices):
            yield from self._invitation()
            yield Entry(
                "import",
                "Import a company",
                partial(Pick, "Import a company", list(self._imports())),
                "icons/take",
            )
            return
        for ledger in self._ledgers:
            company = ledger.company
            yield Section(
                company.id, company.name, partial(self._page, ledger), "icons/lantern", company.summary
            )
        yield Section("a new company", "A new company", self._invitation, "icons/sheet")
        yield Section("import", "Import a company", self._imports, "icons/take")
        yield from unreadable_files(self._notices)

    def _invitation(self) -> Iterator[Item]:
        yield Text(WELCOME)
        yield Entry("found", "Found a company", self._found, "icons/lantern")

    def _found(self) -> Menu:
        try:
            content = town_content(self._state.mods.loaded).content
        except ContentError as error:
            return unplayable(error)
        if not playable_campaigns(content):
            raise Refused("These packs have no campaign.")
        return FoundingMenu(self._state, content)

    def _page(self, ledger: Ledger) -> Iterator[Item]:
        company, table = ledger.company, table_of(ledger.company.table)
        yield Entry("open", "Go to town", partial(OpenCompany, company.id), "icons/move")
        yield Statistics(
            [
                ("Wins", len(company.wins)),
                ("Purse", money_words(company.purse)),
                ("Fallen", len(ledger.fallen)),
            ]
        )
        if table.is_shared:
            yield Text(f"Played by {series(name_of(table, seat) for seat in table.every_seat)}.", "small")
        yield from (Portrait(hero.portrait, hero.name, hero.summary) for hero in ledger.living)
        yield Heading("Other business")
        yield Entry(
            "export",
            "Export to a file",
            partial(_export, company.id),
            "icons/note",
            "To play on at another machine, or to keep safe.",
        )
        heirs = "Its heroes go back to your roster, and share out the purse and the chest."
        means = heirs if ledger.living else "Its purse and its chest will be lost."
        words = f"{means} Its chronicle and its place in the campaign are lost."
        disband = partial(Confirm, "Disband?", words, "Disband", partial(membership.disband, company.id))
        yield Entry("disband", "Disband", disband, "icons/leave")

    def _imports(self) -> Iterator[Item]:
        yield Text(
            f"Give the path of a company’s file, drop it on the window, or put it in {exports_folder()}.",
            "small",
        )
        typed = partial(
            Prompt, "The file’s path", lambda path: importing(Path(path.strip(" \"'"))), longest=LONGEST_PATH
        )
        yield Entry("path", "Type a path", typed, "icons/note")
        for path in self._files:
            yield Entry(("file", path), path.name, partial(importing, path), "icons/log")


def importing(path: Path) -> Menu:
    """Imports a company, asking first if it is already here. Raises `Refused`."""
    try:
        return _import(path, replace=False)
    except AlreadyHere as twin:
        words = f"{twin} The one that is here will be exported first, to {exports_folder()}."
        return Confirm("Replace it?", words, "Replace it", partial(_import, path, replace=True))


def _import(path: Path, *, replace: bool) -> Message:
    imported = import_company(path, replace=replace)
    kept = f" The one that it replaced is kept as {imported.backup}" if imported.backup else ""
    return Message("Imported", f"{imported.company.name} is here.{kept}")


def _export(id: str) -> Message:
    return Message(
        "Exported",
        f"The company, its heroes and any game that it is out in are in one file: {export_company(id)}",
    )
