"""Campaigns, and the chapters that a company plays in turn."""

import re
from typing import Literal

from pydantic import Field, model_validator

from game.content.definitions.base import Definition
from game.content.definitions.challenges import AdventureId
from game.content.definitions.loot import Loot
from game.content.definitions.shops import Ware
from game.content.field_types import CampaignId, Model, Money, MusicId, Picture

TOWN_SIZE = (427, 240)  # pixels
PLACEHOLDER = re.compile(r"\{(\w*)\}")
PLACEHOLDERS = ("company", "heroes", "fallen", "town")


class EndingPassage(Model):
    """A paragraph of a campaign's ending, which is told only if it is true of the company."""

    text: str
    flag: str = ""  # that a won game had set
    when: Literal["always", "deaths", "no_deaths", "setbacks", "no_setbacks"] = "always"

    @model_validator(mode="after")
    def _can_be_filled_in(self) -> "EndingPassage":
        for word in PLACEHOLDER.findall(self.text):
            if word not in PLACEHOLDERS:
                known = ", ".join(f"{{{name}}}" for name in PLACEHOLDERS)
                raise ValueError(f"'{{{word}}}' cannot be filled in. One of {known} would do")
            if word == "fallen" and self.when != "deaths":
                raise ValueError("'{fallen}' may name no one. Add 'when: deaths'")
        return self


class TownScenery(Model):
    """A picture that stands in town, placed by the middle of its foot."""

    sprite: Picture
    x: int = Field(ge=0, le=TOWN_SIZE[0])
    y: int = Field(ge=0, le=TOWN_SIZE[1])


class Campaign(Definition):
    name: str
    description: str = ""
    town: str = "Town"
    painting: Picture | None = None  # of the town
    grave: Picture = "icons/skull"  # stands in town for each of the fallen
    music: MusicId = ""
    news: str = ""  # until a chapter is won
    purse: Money = 0
    provisions: tuple[Loot, ...] = ()  # what restocking gives each hero
    ending: tuple[EndingPassage, ...] = ()


class Chapter(Definition):
    campaign: CampaignId
    adventure: AdventureId
    name: str
    order: int = Field(ge=0, le=9999)
    errand: bool = False  # it can be passed over
    teaser: str = ""
    figures: tuple[Picture, ...] = Field(default=(), max_length=4)
    rumours: tuple[str, ...] = ()
    # The rest take effect once it is won.
    reward: Money = 0
    news: str = ""
    painting: Picture | None = None
    scenery: tuple[TownScenery, ...] = ()
    stock: tuple[Ware, ...] = ()
    memories: tuple[EndingPassage, ...] = ()
