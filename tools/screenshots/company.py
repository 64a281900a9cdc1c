"""Visits a company's screens: its founding, its town at the start and at the end, and each place there."""

from collections.abc import Callable, Iterator
from datetime import date

from game.app.company.ledger import changing
from game.app.company.progress import CampaignProgress
from game.storage.companies import COMPANIES, ChronicleEntry, companies
from game.storage.transactions import transaction
from game.ui.application import App


def company(app: App, choose: Callable[..., None]) -> Iterator[str]:
    choose("companies")
    yield "the campaign"
    choose("found")
    yield "founding a company"
    choose("begin")
    yield "town: at the start"
    _win(app, 1)
    yield "town: after a win"
    for place in ("inn", "outfitter", "chest", "trainer", "chronicle", "table"):
        choose(place)
        yield f"town: {place}"
        choose("close")
    _win(app, None)
    yield "town: at the end"
    choose("go")
    yield "the last page"
    choose("close", "close", "companies")
    yield "companies"
    choose("close")
    with transaction() as changes:
        changes |= COMPANIES.removing(companies()[0][0].id)


def _win(app: App, count: int | None) -> None:
    """Writes the first chapters into the chronicle as won, each with a death, and looks at the town again."""
    with changing(companies()[0][0].id) as ledger:
        entries = (
            ChronicleEntry(
                game=f"game-{n}",
                chapter=chapter.id,
                adventure=chapter.name,
                day=date.today(),
                seed=n,
                result="won",
                title="Dearly bought",
                text=chapter.news,
                score=70,
                silver=2500,
                survivors=tuple(hero.name for hero in ledger.party),
                fallen=("Hob the Thief",),
            )
            for n, chapter in enumerate(CampaignProgress(app.content, ledger.company).path[:count])
        )
        ledger.update(chronicle=tuple(entries), purse=2500)
        for hero in ledger.living:
            ledger.put(hero.but(lessons=1, experience=55))
    app.screen.uncover()
    app.touch()
