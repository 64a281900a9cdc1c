"""Choosing who sets out, and how hard it is to be."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import get_args

from game.app.roster.hero_definitions import PREFIX, enlist, member_id
from game.content.catalogue import Content
from game.content.definitions import HeroDef
from game.engine.seating import IRONMAN, playable
from game.engine.setup import Table
from game.rules.ruleset import Difficulty
from game.rules.rulesets import RULESETS
from game.storage.absences import absences
from game.storage.heroes import RosterHero, roster
from game.ui.gameplay.character_rolls import TO_BE_ROLLED, written_scores
from game.ui.gameplay.labels import named
from game.ui.screens.heroes.making import Making
from game.ui.screens.intro import Intro
from game.ui.screens.rulesets import ruleset_rows
from game.ui.widgets import theme
from game.ui.widgets.blocks import Block, Paragraph
from game.ui.widgets.buttons import Stepper, button
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.page import Page
from game.ui.widgets.screen import Host
from game.ui.widgets.theme import GOLD, NOTE, SMALL, STRONG, TEXT, PanelStyle

DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)


def difficulty_stepper(level: int, choose: Callable[[int], object]) -> Stepper:
    names = [each.capitalize() for each in DIFFICULTIES]
    return Stepper("difficulty", "Difficulty", names, level, choose, free=True)


def ironman_stepper(on: bool, choose: Callable[[int], object]) -> Stepper:
    return Stepper("ironman", IRONMAN[0], ("Off", "On"), on, choose, IRONMAN[1], free=True)


class PartyChoice(Page):
    def __init__(
        self,
        app: Host,
        party: Sequence[str] = (),
        difficulty: Difficulty | None = None,
        seed: int | None = None,
        content: Content | None = None,
    ) -> None:
        super().__init__(app)
        members, notices = roster()
        self.content = content = enlist(content or app.content, members)
        self._away = absences()
        self._usual_rules, self._seed = content.adventure.ruleset, seed
        self._muster(content, party)
        self.difficulty = DIFFICULTIES.index(difficulty or app.terms.difficulty or "as written")
        self.ironman = app.terms.ironman
        self.focus = "begin"
        self._trouble = "Part of the roster could not be read: see Heroes." if notices else ""

    def _muster(self, content: Content, party: Sequence[str]) -> None:
        self.content, self.rules = content, RULESETS[content.adventure.ruleset]
        self._most, offered = self.rules.largest_party, playable(content)
        chosen = [kind for kind in dict.fromkeys(party) if kind in offered]
        self.party = chosen or [kind for kind in self.rules.usual_party if kind in offered]
        self._dealt = not chosen  # the player has had no say in it yet

    def _change_rules(self, content: Content) -> None:
        self._muster(content, () if self._dealt else self.party)
        self.focus = "begin"

    def _change_house(self, content: Content) -> None:
        self.content, self.focus = content, "begin"

    def compose(self, canvas: Canvas) -> None:
        count = f"{len(self.party)} of {self._most} chosen. The more heroes, the more foes."
        room = self.frame(canvas, "Who sets out?", 1120, 688, count)
        foot = Box(room.x, room.bottom - 40, room.w, 40)
        heroes = [self.app.content.heroes[kind] for kind in playable(self.app.content)]
        across = 3 if room.w > 900 else 2
        shelves: list[Block] = [
            *ruleset_rows(self.app, self._usual_rules, self._change_rules, self._change_house)
        ]
        shelves += [Shelf(self, heroes[n : n + across], across) for n in range(0, len(heroes), across)]
        shelves.append(ironman_stepper(self.ironman, self._set_ironman))
        if self._trouble:
            shelves.insert(0, Paragraph(self._trouble, STRONG.inked(theme.BAD)))
        self.pane("heroes").draw(canvas, Box(room.x, room.y, room.w, room.h - 50), shelves)
        stepper = difficulty_stepper(self.difficulty, partial(setattr, self, "difficulty"))
        stepper.draw(canvas, Box(foot.x, foot.y, min(320, foot.w * 0.48), foot.h))
        begin = Box(0, foot.y, min(260, foot.w * 0.24), foot.h)
        begin.right = foot.right
        if self.app.content.peoples:
            make = partial(Making, self.app, self._welcome)
            button(canvas, "make", "Make a hero", begin.move(-begin.w - 8, 0), lambda: self.app.open(make()))
        button(canvas, "begin", "Begin", begin, self._begin)

    @property
    def _giving_way(self) -> bool:
        """A lone hero who was only dealt gives way to the first that is chosen."""
        return self._dealt and len(self.party) == 1

    def standing(self, kind: str) -> str:
        if absence := self._away.get(member_id(kind)):
            return "✓ Must be called home first" if kind in self.party else absence.whereabouts
        if kind not in self.party:
            return "Stays behind"
        if self._giving_way:
            return "✓ Goes, unless you pick another"
        return "✓ Leads the party" if kind == self.party[0] else "✓ In the party"

    def toggle(self, kind: str) -> None:
        self._trouble, giving_way, self._dealt = "", self._giving_way, False
        if giving_way:
            self.party, self.focus = [kind], "begin"
        elif kind in self.party:
            self.party.remove(kind)
        elif len(self.party) < self._most:
            self.party.append(kind)
        else:
            self._refuse(f"A party is {self._most} heroes at most.")

    def _set_ironman(self, on: int) -> None:
        self.ironman = bool(on)

    def _welcome(self, member: RosterHero) -> None:
        self.content = enlist(self.app.content, roster()[0])
        others = [] if self._giving_way else self.party
        self.party, self._dealt = [PREFIX + member.id, *others][: self._most], False
        self.focus = ("hero", self.party[0])

    def _begin(self) -> None:
        if self.party:
            table = Table(ironman=self.ironman)
            self.app.open(Intro(self.app, self.party, DIFFICULTIES[self.difficulty], self._seed, table))
        else:
            self._refuse("Choose at least one hero.")

    def _refuse(self, why: str) -> None:
        self._trouble, self.pane("heroes").offset = why, 0
        self.app.sound.cue("refuse")


@dataclass
class Shelf(Block):
    """A row of heroes."""

    choice: PartyChoice
    heroes: list[HeroDef]
    across: int

    def __post_init__(self) -> None:
        keys = [("hero", hero.id) for hero in self.heroes]
        self.key = self.choice.focus if self.choice.focus in keys else keys[0]

    def height(self, canvas: Canvas, width: float) -> float:
        room = (width + 5) / self.across - 29
        return (
            100
            + max(sum(canvas.depth(p.words, room, p.pen) + 4 for p in self._about(h)) for h in self.heroes)
            + 8
        )

    def _about(self, hero: HeroDef) -> list[Paragraph]:
        content, best = self.choice.app.content, max(hero.special_skills.values(), default=0)
        skills = hero.special_skills if self.choice.rules.special_skills else {}
        talents = [named(skill) for skill, level in skills.items() if level == best]
        kit = [content.gear(kind).name for kind in (hero.weapon, hero.armour) if kind]
        return [
            Paragraph(hero.description, theme.BODY.sized(15)),
            Paragraph(" · ".join([*talents, *map(named, hero.traits)]), SMALL.inked(theme.GOOD)),
            Paragraph(" · ".join(kit), NOTE.sized(13)),
        ]

    def draw(self, canvas: Canvas, box: Box) -> None:
        pitch, party = (box.w + 5) / self.across, self.choice.party
        for n, hero in enumerate(self.heroes):
            card, going = Box(box.x + n * pitch, box.y, pitch - 5, box.h), hero.id in party
            focused = canvas.control(("hero", hero.id), hero.name, card, partial(self.choice.toggle, hero.id))
            finish = theme.ACTIVE._replace(studs=False) if going else theme.ROW
            canvas.panel(card, finish._replace(edge=GOLD, studs=True) if focused else finish)
            frame = Box(card.x + 12, card.y + 12, 76, 76)
            canvas.panel(frame, PanelStyle(hero.colour, theme.PANEL.edge))
            canvas.picture(hero.portrait, frame.inflate(-4, -4), 3)
            left, room = frame.right + 10, card.right - frame.right - 20
            canvas.text(hero.name, left, card.y + 24, theme.NAME.inked(GOLD if going else TEXT), room=room)
            scores = written_scores(hero, self.choice.rules)
            if not scores:
                canvas.picture("icons/dice", Box(left, card.y + 39, 32, 32))
                canvas.text(TO_BE_ROLLED, left + 36, card.y + 55, theme.LABEL.sized(15), room=room - 36)
            x, label = left, SMALL.sized(min(12, room / 17.5))
            for name, value in scores:
                cell = canvas.text(name, x, card.y + 64, label)
                canvas.text(value, cell.centerx, card.y + 48, STRONG.sized(18), 0.5)
                x = cell.right + label.size * 0.8
            place = self.choice.standing(hero.id)
            canvas.text(place, left, card.y + 82, SMALL.inked(GOLD if going else theme.FAINT), room=room)
            y = card.y + 98
            for prose in self._about(hero):
                y = canvas.prose(prose.words, Box(card.x + 12, y, card.w - 24, 0), prose.pen) + 4
