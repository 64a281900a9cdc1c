"""The table in the middle of a game: joining, leaving, changing heroes and how you play."""

from functools import partial
from typing import TYPE_CHECKING

from game.app.settlement.departure import free_newcomers
from game.engine.actions import Action
from game.engine.seating import LAST_PERSON, heroes_at, joining, people, renaming
from game.engine.setup import name_of
from game.errors import Refused
from game.ui.screens.hot_seat.parts import Seating, hero_row
from game.ui.screens.pick import Pick
from game.ui.widgets import theme
from game.ui.widgets.blocks import Block, HeadingBlock, Paragraph
from game.ui.widgets.buttons import Row
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.page import Tab

if TYPE_CHECKING:
    from game.ui.screens.dungeon import DungeonScreen


def invite(dungeon: "DungeonScreen", seat: int) -> None:
    """Offers a new hero to a player who has none."""
    session = dungeon.session
    rows = [
        hero_row(
            session.game.content.heroes[kind],
            session.rules,
            partial(session.act, Action("recruit", what=kind, seat=seat)),
        )
        for kind in free_newcomers(session.game)
    ]
    text = f"{session.seats.name(seat)}, you may bring one new hero in after the others, without a potion."
    later = Row("later", "Not yet", note="The offer stays open under Party.")
    dungeon.app.open(Pick(dungeon.app, "A new hero", [later, *rows], text))


class TableScreen(Seating):
    def __init__(self, dungeon: "DungeonScreen") -> None:
        super().__init__(dungeon.app, dungeon.session.seats.pads)
        self._dungeon, self._session = dungeon, dungeon.session

    def compose(self, canvas: Canvas) -> None:
        view = self._session.view
        entries = [
            self.player_entry(
                view.table, seat, [(h.name, h.portrait) for h in heroes_at(view, seat)], self._player
            )
            for seat in range(len(view.table.players))
        ]
        entries += [
            Tab("join", "A new player", self._newcomer, "icons/assist"),
            Tab("how", "How you play", partial(self.switches, view.table, self._switch), "icons/dice"),
        ]
        self.lay_out(canvas, self.frame(canvas, "The table", 1040, 620), entries)

    def _player(self, seat: int) -> list[Block]:
        view = self._session.view
        blocks = self.identity(view.table, seat, lambda name, colour: self._act(renaming(seat, name, colour)))
        if view.table.players[seat].away:
            back = partial(self.attempt, self._act, Action("join", seat=seat))
            blocks.append(Row("presence", "Take this seat over from the bot", back, "icons/assist"))
        else:
            away = partial(self.attempt, self._part, seat)
            blocks.append(Row("presence", "Leave, and let a bot play on", away, "icons/leave"))
        blocks.append(HeadingBlock("Heroes: choose one to take it over"))
        if seat in view.may_recruit:
            blocks.append(
                Row("recruit", "Bring a new hero", partial(invite, self._dungeon, seat), "icons/lantern")
            )
        for hero in (hero for hero in view.heroes if hero.state not in ("dead", "gone")):
            mine, take = hero.seat == seat, partial(self.attempt, self._act, Action("assign", hero.id, seat))
            owner = "✓ Yours" if mine else name_of(view.table, hero.seat)
            colour = view.table.players[hero.seat].colour
            blocks.append(
                Row(
                    ("hero", hero.id),
                    hero.name,
                    None if mine else take,
                    hero.portrait,
                    "",
                    owner,
                    colour,
                    chosen=mine,
                )
            )
        return blocks

    def _newcomer(self) -> list[Block]:
        return [
            Paragraph("Take a seat, then take over one of the party or bring a hero of your own."),
            Row("sit", "Join the table", partial(self.ask_name, "", self._join), "icons/assist"),
            Paragraph("To take a seat that a bot is playing, choose it from the list.", theme.NOTE),
        ]

    def _join(self, name: str) -> None:
        table = self._session.view.table
        self._act(joining(table, name))
        self.chosen, self.focus = len(table.players), None

    def _part(self, seat: int) -> None:
        if people(self._session.view.table) == [seat]:
            raise Refused(LAST_PERSON)
        self._act(Action("part", seat=seat))
        self.pads.pop(seat, None)

    def _switch(self, name: str) -> None:
        self.attempt(self._act, Action("switch", what=name))

    def _act(self, action: Action) -> None:
        session = self._session
        if not session.act(action):
            why, session.notice = session.notice, ""
            raise Refused(why)
