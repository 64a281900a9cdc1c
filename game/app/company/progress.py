"""Works out where a company stands in its campaign, and what that has made of the town."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property

from game.content.catalogue import Content
from game.content.definitions.campaigns import Chapter, TownScenery
from game.content.definitions.shops import Outfitter
from game.errors import Refused
from game.storage.companies import Company


class CampaignProgress:
    """Raises `Refused` if the company's campaign is not in the content."""

    def __init__(self, content: Content, company: Company) -> None:
        if company.campaign not in playable_campaigns(content):
            raise Refused(
                f"{company.name} is playing the campaign “{company.campaign}”, which is not loaded. "
                "Switch its mod on, under Mods."
            )
        self._content, self._company = content, company
        self.campaign = content.campaigns[company.campaign]
        own = (chapter for chapter in content.chapters.values() if chapter.campaign == company.campaign)
        self.chapters = sorted(own, key=lambda chapter: chapter.order)
        self.path = [chapter for chapter in self.chapters if not chapter.errand]
        by_id = {chapter.id: chapter for chapter in self.chapters}
        first_wins = dict.fromkeys(entry.chapter for entry in company.wins)
        self.won = [by_id[id] for id in first_wins if id in by_id]  # in the order of winning
        self.next = next((chapter for chapter in self.path if chapter not in self.won), None)

    @property
    def errands(self) -> list[Chapter]:
        """The errands that have come up, and are not yet won."""
        waiting = (chapter for chapter in self.chapters if chapter.errand and chapter not in self.won)
        return [chapter for chapter in waiting if not self.next or chapter.order <= self.next.order]

    def is_open(self, chapter: Chapter) -> bool:
        """Whether the company may set out for it. After the ending, every chapter may be played again."""
        return not self.next or chapter == self.next or chapter in self.errands

    def tries(self, chapter: Chapter) -> int:
        return sum(entry.chapter == chapter.id for entry in self._company.chronicle)

    @property
    def news(self) -> str:
        return _latest(chapter.news for chapter in self.won) or self.campaign.news

    @property
    def painting(self) -> str:
        return _latest(chapter.painting or "" for chapter in self.won) or self.campaign.painting or ""

    @property
    def scenery(self) -> list[TownScenery]:
        return [piece for chapter in self.won for piece in chapter.scenery]

    @cached_property
    def market(self) -> Content:
        """The content, with what the won chapters have brought to the outfitter."""
        extra = Outfitter(stock=tuple(ware for chapter in self.won for ware in chapter.stock))
        return replace(self._content, outfitters={**self._content.outfitters, "": extra})


def playable_campaigns(content: Content) -> list[str]:
    """Returns the ids of the campaigns that have a chapter which is not an errand."""
    begun = {chapter.campaign for chapter in content.chapters.values() if not chapter.errand}
    return [id for id in content.campaigns if id in begun]


def _latest(values: Iterable[str]) -> str:
    return next(filter(None, reversed(list(values))), "")
