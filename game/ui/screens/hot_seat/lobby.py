"""Before a game for several: who plays, with what, and how."""

from dataclasses import replace
from functools import partial

from game.app.roster.hero_definitions import enlist
from game.content.catalogue import Content
from game.engine import seating
from game.engine.setup import SWITCHES, name_of
from game.rules.rulesets import RULESETS
from game.storage.heroes import roster
from game.ui.screens.hot_seat.parts import Seating, hero_row
from game.ui.screens.intro import Intro
from game.ui.screens.party import DIFFICULTIES, difficulty_stepper, ironman_stepper
from game.ui.screens.rulesets import ruleset_rows
from game.ui.widgets import theme
from game.ui.widgets.blocks import Block, HeadingBlock, Paragraph
from game.ui.widgets.buttons import Row, Stepper, button
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.page import Tab
from game.ui.widgets.screen import Host


class Lobby(Seating):
    def __init__(self, app: Host, content: Content | None = None) -> None:
        super().__init__(app, {})
        members, notices = roster()
        self.content = enlist(content or app.content, members)
        self.lobby = seating.Lobby(self.content, app.terms)
        self._usual_rules = self.content.adventure.ruleset
        self.difficulty = DIFFICULTIES.index(app.terms.difficulty or "as written")
        self.trouble = "Part of the roster could not be read: see Heroes." if notices else ""
        self.focus = "begin"

    def compose(self, canvas: Canvas) -> None:
        lobby, table = self.lobby, self.lobby.table
        room = self.frame(canvas, "Who is playing?", 1040, 660, f"{len(lobby.heroes)} of {lobby.most} heroes")
        entries = []
        for seat in range(len(table.players)):
            heroes = [lobby.content.heroes[kind] for kind in lobby.heroes_of(seat)]
            entries.append(
                self.player_entry(table, seat, [(h.name, h.portrait) for h in heroes], self._player)
            )
        chosen = [label for name, (label, _) in SWITCHES.items() if getattr(table, name)]
        how = ", ".join((RULESETS[lobby.content.adventure.ruleset].name, *chosen))
        entries.append(Tab("how", "How you play", self._how, "icons/dice", how))
        self.lay_out(canvas, Box(room.x, room.y, room.w, room.h - 48), entries)
        foot = Box(room.x, room.bottom - 40, min(290, room.w * 0.38), 40)
        button(canvas, "add", "Add a player", foot, partial(self.attempt, self._add))
        button(canvas, "begin", "Begin", foot.move_to(right=room.right), partial(self.attempt, self._begin))

    def _player(self, seat: int) -> list[Block]:
        lobby, table = self.lobby, self.lobby.table
        player = table.players[seat]

        def change(**changes: object) -> None:
            lobby.seat(seat, replace(player, **changes))  # type: ignore[arg-type]

        blocks = self.identity(table, seat, lambda name, colour: change(name=name, colour=colour))
        blocks += [
            Stepper(
                "bot",
                "Played by",
                ("A person", "A bot"),
                player.away,
                lambda n: change(away=bool(n)),
                free=True,
            ),
            HeadingBlock("Heroes: take one or more"),
        ]
        for kind in seating.playable(lobby.content):
            hero = lobby.content.heroes[kind]
            row, owner = (
                hero_row(
                    hero,
                    RULESETS[lobby.content.adventure.ruleset],
                    partial(self.attempt, lobby.toggle, seat, kind),
                ),
                lobby.heroes.get(kind),
            )
            if owner is not None:
                row.chosen, row.aside_colour = owner == seat, table.players[owner].colour
                row.aside = "✓ Yours" if owner == seat else name_of(table, owner)
            blocks.append(row)
        blocks.append(
            Row("remove", "Remove this player", partial(self.attempt, self._remove, seat), "icons/leave")
        )
        return blocks

    def _how(self) -> list[Block]:
        return [
            *ruleset_rows(self.app, self._usual_rules, self._change_rules, self._change_house),
            *self.switches(self.lobby.table, self.lobby.switch),
            difficulty_stepper(self.difficulty, partial(setattr, self, "difficulty")),
            ironman_stepper(self.lobby.table.ironman, lambda _: self.lobby.switch("ironman")),
            Paragraph("The rules, the difficulty and Ironman are settled for the whole game.", theme.NOTE),
        ]

    def _change_rules(self, content: Content) -> None:
        """The players keep their seats, and are dealt the heroes that suit the new rules."""
        table = self.lobby.table
        self.content, self.lobby = content, seating.Lobby(content, seating.LaunchOptions(len(table.players)))
        self.lobby.table = table
        self.lobby.heroes = {
            kind: seat for kind, seat in self.lobby.heroes.items() if seat < len(table.players)
        }

    def _change_house(self, content: Content) -> None:
        self.content = self.lobby.content = content

    def _add(self) -> None:
        self.chosen = self.lobby.add()

    def _remove(self, seat: int) -> None:
        self.lobby.remove(seat)
        self.pads = {own - (own > seat): pad for own, pad in self.pads.items() if own != seat}
        self.chosen, self.focus = 0, ("entry", 0)

    def _begin(self) -> None:
        party, table = self.lobby.laid()
        self.app.open(Intro(self.app, party, DIFFICULTIES[self.difficulty], None, table, self.pads))
