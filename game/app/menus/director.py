"""The Director's tools. Each asks what it needs to know, and ends in one logged action."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from game.app.menu import Entry, Heading, Item, Next, Pick, Request, Text
from game.app.menus.director_rulings import RulingsMenu, scores_of
from game.app.nearest_floor import floor_near
from game.app.session import Session
from game.content.text_normalisation import place_name
from game.engine.actions import Action
from game.engine.events import Event
from game.engine.setup import DIRECTOR
from game.engine.view import Figure
from game.rules.grid import Pos, steps_between

MOST_FORCED_DICE = 8


@dataclass(frozen=True)
class ShowSecretRolls(Request):
    """Lists events that the table has not been told."""

    events: list[Event]


@dataclass(frozen=True)
class AskForcedDice(Request):
    """Asks for the faces of up to `MOST_FORCED_DICE` six-sided dice, and gives them to `done`."""

    done: Callable[[tuple[int, ...]], None]


class DirectorMenu(RulingsMenu):
    """Acts on the whole floor, at a cell called the mark. The table's `director` switch must be on."""

    title = "The Director’s screen"
    tools: tuple[str, ...] = (
        *("notes", "reveal", "narrate", "call", "adjust", "grant", "confiscate", "modify"),
        *("command", "place", "remove", "secrets", "jump", "fix"),
    )
    may_roll_secretly = True

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.view = self._game.view(DIRECTOR)
        self.mark = self.view.focus

    def items(self) -> Iterator[Item]:
        yield self.result
        yield Text(self.describe_mark(), "note")
        yield from self.entries()

    def entries(self) -> Iterator[Entry]:
        entries = [
            *self.rulings(),
            Entry("notes", "Notes on the marked room", self._notes, "icons/note"),
            Entry("reveal", "Reveal a secret there", self._reveal, "icons/search"),
            Entry("command", "Command a monster", self._command, "icons/attack"),
            Entry("place", "Place a monster at the mark", self._place, "icons/bestiary"),
            Entry("secrets", "Secret rolls", self._secret_rolls, "icons/log"),
            Entry("jump", "Move the party", self._move_party, "icons/move"),
            Entry("fix", "Force the next dice", partial(AskForcedDice, self._force_dice), "icons/dice"),
        ]
        yield Entry("find", "Mark a place or a creature", self._choose_mark, "icons/map")
        yield from (entry for key in self.tools for entry in entries if entry.key == key)

    def distance(self, pos: Pos) -> str:
        """Returns how far a cell is from the mark, in words."""
        return f"{steps_between(pos, self.mark)} away"

    def _after(self, action: Action) -> None:
        self.view = self._game.view(DIRECTOR)
        if action.verb == "jump":
            self.mark = self.view.focus

    def _notes(self) -> Pick:
        room = self._game.room_notes(self.mark)
        items: list[Item] = [Text(room.text, "quote")]
        for subject, words in room.notes:
            items += [Heading(subject), Text(words, "small")]
        if not room.notes:
            items.append(Text("There is no more to it than the players can see."))
        return Pick(room.name, items)

    def _reveal(self) -> Pick:
        secrets = self._game.room_notes(self.mark).secrets
        entries = [self._entry(("secret", id), name, Action("reveal", target=id)) for id, name in secrets]
        return Pick("Reveal what?", entries or [Text("Nothing is hidden in the marked room.")])

    def _creatures(self, figures: Iterable[Figure], choose: Callable[[Figure], Next]) -> list[Entry]:
        """Returns an entry for each figure, nearest the mark first."""
        return [
            Entry(
                ("figure", f.id),
                f.name,
                partial(choose, f),
                f.sprite,
                scores_of(f),
                cost=self.distance(f.pos),
            )
            for f in sorted(figures, key=lambda figure: steps_between(figure.pos, self.mark))
        ]

    def describe_mark(self) -> str:
        """Returns a sentence on what is in the marked cell."""
        here = [f"{f.name} ({scores_of(f)})" for f in self.view.figures if f.pos == self.mark]
        here += [thing.name for thing in self.view.chart.things_at(self.mark)]
        ground = self.view.chart.ground.get(self.mark)
        return f"At the mark: {', '.join(here) or (ground.name.lower() if ground else 'nothing')}."

    def _choose_mark(self) -> Pick:
        def mark(pos: Pos) -> None:
            self.mark = pos

        places = [
            Entry(("area", name), place_name(name), partial(mark, pos), "icons/map")
            for name, pos in self.view.chart.areas.items()
            if pos.floor == self.mark.floor
        ]
        return Pick("Mark what?", [*places, *self._creatures(self.view.figures, lambda f: mark(f.pos))])

    def _command(self) -> Pick:
        def orders(monster: Figure) -> Pick:
            order = partial(Action, "command", target=monster.id)
            heroes = (hero for hero in self.view.heroes if hero.pos)
            attacks = [
                self._entry(("attack", h.id), f"Attack {h.name}", order(h.id), h.portrait) for h in heroes
            ]
            go = order(to=floor_near(self.view.chart, self.mark))
            return Pick(monster.name, [*attacks, self._entry("go", "Go to the mark", go, "icons/move")])

        monsters = self._creatures((figure for figure in self.view.figures if figure.side != "hero"), orders)
        return Pick("Command whom?", monsters or [Text("There is no monster on this floor.")])

    def _place(self) -> Pick:
        cell, entries = floor_near(self.view.chart, self.mark), []
        for kind in sorted(self._game.content.monsters.values(), key=lambda monster: monster.name):
            place = Action("place", what=kind.id, to=cell)
            scores = f"SKILL {kind.skill}, STAMINA {kind.stamina}"
            entries.append(self._entry(("monster", kind.id), kind.name, place, kind.sprite, scores))
        return Pick("Place what?", entries)

    def _secret_rolls(self) -> ShowSecretRolls:
        return ShowSecretRolls([event for event in self._game.events(DIRECTOR) if event.seats is not None])

    def _move_party(self) -> Pick:
        chart = self.view.chart
        entries = [
            self._entry(("area", name), place_name(name), Action("jump", to=floor_near(chart, pos)))
            for name, pos in ({"The mark": self.mark} | chart.areas).items()
        ]
        return Pick("Move the party to", entries)

    def _force_dice(self, faces: tuple[int, ...]) -> None:
        self._apply(Action("fix", faces=faces))


class ModdingToolsMenu(DirectorMenu):
    """The Director's tools that help in trying out a pack."""

    title = "Modder’s tools"
    tools = ("jump", "place", "fix", "secrets")
