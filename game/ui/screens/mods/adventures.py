"""Choosing an adventure, where there is more than one."""

from collections.abc import Callable, Sequence
from functools import partial
from textwrap import shorten

from game.app.content_loader import AdventureListing, LoadRequest, available_adventures, load_with_mods
from game.app.menus.problems import ProblemsMessage
from game.content.problems import ContentError
from game.ui.screens.party import PartyChoice
from game.ui.widgets.busy_indicator import busy_indicator
from game.ui.widgets.buttons import Row
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.page import Page
from game.ui.widgets.screen import Host

LONGEST_BLURB = 220
Muster = Callable[..., Page]  # the screen on which the party is chosen


def new_game(app: Host, muster: Muster = PartyChoice) -> None:
    offers = available_adventures(app.state.mods.loaded.bill) if app.state.mods.choosing else []
    app.open(AdventureChoice(app, offers, muster) if len(offers) > 1 else muster(app))


def set_out(app: Host, bill: LoadRequest, muster: Muster = PartyChoice) -> None:
    try:
        with busy_indicator(app):
            lineup = load_with_mods(bill)
    except ContentError as error:
        app.follow(
            ProblemsMessage("It cannot be played", "Mend it, or remove it under Mods.", error.problems)
        )
    else:
        app.open(muster(app, content=lineup.content))
        app.modding.warn(lineup)


class AdventureChoice(Page):
    def __init__(self, app: Host, offers: Sequence[AdventureListing], muster: Muster = PartyChoice) -> None:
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
