"""Choosing an adventure, where there is more than one."""

from collections.abc import Callable, Sequence
from functools import partial
from textwrap import shorten
from typing import TYPE_CHECKING

from game.content.problems import ContentError
from game.storage.lineup import Bill, Offer, line_up, on_offer
from game.ui.kit.buttons import Row
from game.ui.kit.canvas import Canvas
from game.ui.kit.page import Page
from game.ui.kit.patience import one_moment
from game.ui.screens.mods.faults import Faults
from game.ui.screens.party import PartyChoice

if TYPE_CHECKING:
    from game.ui.app import App

LONGEST_BLURB = 220
Muster = Callable[..., Page]  # the screen on which the party is chosen


def new_game(app: "App", muster: Muster = PartyChoice) -> None:
    offers = on_offer(app.modding.lineup.bill) if app.modding.choosing else []
    app.open(AdventureChoice(app, offers, muster) if len(offers) > 1 else muster(app))


def set_out(app: "App", bill: Bill, muster: Muster = PartyChoice) -> None:
    try:
        with one_moment(app):
            lineup = line_up(bill)
    except ContentError as error:
        app.open(Faults(app, "It cannot be played", "Mend it, or remove it under Mods.", error.problems))
    else:
        app.open(muster(app, content=lineup.content))
        app.modding.warn(lineup)


class AdventureChoice(Page):
    def __init__(self, app: "App", offers: Sequence[Offer], muster: Muster = PartyChoice) -> None:
        super().__init__(app)
        self._offers, self._muster = offers, muster

    def compose(self, canvas: Canvas) -> None:
        rows = [
            Row(
                ("adventure", n),
                offer.name,
                partial(set_out, self.app, offer.bill, self._muster),
                "icons/map" if offer.mod else "icons/lantern",
                shorten(offer.description, LONGEST_BLURB, placeholder="…"),
                "Mod" if offer.mod else "",
            )
            for n, offer in enumerate(self._offers)
        ]
        self.card(canvas, "Which adventure?", rows, 680)
