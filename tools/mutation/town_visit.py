"""Founds a company for a pack's campaign, and opens every page of its town before and after its wins."""

import os
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from game.app.company.progress import playable_campaigns
from game.app.content_loader import LoadRequest, load_with_mods
from game.app.menu import Menu, Section
from game.app.menus.company.town_square import WAY_ON, TownSquareMenu, open_town
from game.storage.companies import ChronicleEntry, companies
from tools.campaign.driver import CampaignDriver, choose

PLACES = ("inn", "outfitter", "chest", "trainer", "chronicle")


def visit_town(pack: Path) -> None:
    with TemporaryDirectory() as home, patch.dict(os.environ, LANTERNFALL_HOME=home):
        loaded = load_with_mods(LoadRequest(pack))
        campaigns = playable_campaigns(loaded.content)
        if not campaigns:
            return
        driver = CampaignDriver(loaded, 1, campaigns[-1])  # A mod's comes after the built-in one.
        driver.found()
        town = open_town(driver.launch()[0], companies()[0][0].id)
        assert isinstance(town, TownSquareMenu)
        _open_all(town)
        wins = tuple(_win_of(chapter.id) for chapter in town.visit.progress.chapters)
        town.visit.change(lambda ledger: ledger.update(chronicle=wins))
        town.refresh()
        _open_all(town)
        _read(choose(town, WAY_ON))


def _open_all(town: TownSquareMenu) -> None:
    for place in PLACES:
        _read(choose(town, place))


def _read(menu: object) -> None:
    assert isinstance(menu, Menu)
    for item in menu.items():
        if isinstance(item, Section):
            list(item.items())


def _win_of(chapter: str) -> ChronicleEntry:
    names = {"game": "won", "chapter": chapter, "adventure": chapter, "title": "Won", "text": ""}
    facts = {"day": date.today(), "seed": 1, "result": "won", "score": 50, "silver": 0, "fallen": ["Ulf"]}
    return ChronicleEntry.model_validate(names | facts)
