"""Tells the ending of a campaign, from what the company's chronicle holds."""

from collections.abc import Sequence

from game.app.company.ledger import Ledger
from game.app.company.progress import CampaignProgress
from game.content.definitions.campaigns import PLACEHOLDER, EndingPassage
from game.engine.queries.names import listing
from game.storage.companies import ChronicleEntry


def epilogue(progress: CampaignProgress, ledger: Ledger) -> list[str]:
    """Returns a memory of each chapter that was won, and then the campaign's own last words."""
    company = ledger.company
    chosen = []
    for chapter in progress.won:
        entries = [entry for entry in company.chronicle if entry.chapter == chapter.id]
        chosen += [(each, entries) for each in chapter.memories if _holds(each, entries)][:1]
    whole = list(company.chronicle)
    chosen += [(each, whole) for each in progress.campaign.ending if _holds(each, whole)]
    names = {
        "company": company.name,
        "town": progress.campaign.town,
        "heroes": listing([hero.name for hero in ledger.living] or [company.name]),
    }
    return [_filled(passage, names, entries) for passage, entries in chosen]


def _fallen(entries: Sequence[ChronicleEntry]) -> list[str]:
    return [name for entry in entries for name in entry.fallen]


def _holds(passage: EndingPassage, entries: Sequence[ChronicleEntry]) -> bool:
    deaths, setbacks = bool(_fallen(entries)), any(entry.result != "won" for entry in entries)
    facts = {"deaths": deaths, "no_deaths": not deaths, "setbacks": setbacks, "no_setbacks": not setbacks}
    flagged = any(passage.flag in entry.flags for entry in entries if entry.result == "won")
    return facts.get(passage.when, True) and (flagged or not passage.flag)


def _filled(passage: EndingPassage, names: dict[str, str], entries: Sequence[ChronicleEntry]) -> str:
    words = names | {"fallen": listing(fallen) if (fallen := _fallen(entries)) else ""}
    return PLACEHOLDER.sub(lambda found: words[found[1]], passage.text)
