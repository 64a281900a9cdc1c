"""Making a hero, a step to a page."""

import secrets
from collections.abc import Callable
from functools import partial

from game.app.roster import town
from game.app.roster.descriptions import gifts_of, means_of, spell_total
from game.app.roster.hero_draft import HeroDraft
from game.app.roster.inventory import thing_of
from game.content.definitions import HeroDef
from game.content.field_types import money_words
from game.rules.character_creation import PICKS, POINTS, SCALES
from game.rules.skill_descriptions import USES
from game.rules.skills import printed
from game.storage.heroes import RosterHero
from game.ui.screens.heroes.gallery import gallery
from game.ui.screens.heroes.pages import Ledger, sheet, spell_rows, ware_rows
from game.ui.screens.notice import Notice
from game.ui.widgets import theme
from game.ui.widgets.blocks import Block, HeadingBlock, Paragraph
from game.ui.widgets.buttons import Row, Stepper
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.page import Tab
from game.ui.widgets.screen import Host
from game.ui.widgets.text_entry import TextEntry

READY = "All is in order. Once on the roster, a hero changes only through experience."


class Making(Ledger):
    def __init__(self, app: Host, made: Callable[[RosterHero], object]) -> None:
        super().__init__(app)
        self.draft, self._made = HeroDraft(app.content), made
        self._example = ""
        self._steps: dict[str, tuple[str, str, Callable[[], list[Block]]]] = {
            "people": ("People", "lead", self._people),
            "name": ("Face and name", "look", self._face),
            "example": ("Quick start", "dice", self._examples),
            "scores": ("Scores", "heart", self._scores),
            "skills": ("Special skills", "attack", self._skills),
            "spells": ("Spells", "cast", self._spells),
            "gear": ("Outfitter", "coin", self._gear),
            "finish": ("Finish", "sheet", self._finish),
        }
        self.open_at("people")

    def compose(self, canvas: Canvas) -> None:
        faults = self.draft.faults()
        entries = [
            Tab(step, label, partial(self._page, step), f"icons/{icon}", faults.get(step, ""))
            for step, (label, icon, _) in self._steps.items()
        ]
        self.lay_out(canvas, "Make a hero", entries, self._total(), self.draft.member)

    def back(self) -> None:
        if self.focused and self.focused.pane == "page" and self.app.devices.last != "mouse":
            super().back()
        else:
            self.dismiss()

    def dismiss(self) -> None:
        discard = partial(self.app.close, self)
        if self.draft.name or self.draft.build.points or self.draft.build.skills:
            text = "This hero is not finished, and will not be kept."
            self.app.open(Notice(self.app, "Leave?", text, ("Discard the hero", discard)))
        else:
            discard()

    def _page(self, step: str) -> list[Block]:
        blocks, steps = self._steps[step][2](), list(self._steps)
        for after in steps[steps.index(step) + 1 :][:1]:
            blocks.append(
                Row("next", f"Next: {self._steps[after][0]}", partial(self.open_at, after), aside="▶")
            )
        return blocks

    def _total(self) -> str:
        build, content, member = self.draft.build, self.draft.content, self.draft.member
        picks = (f"{most - build.picks_left(level)} of {most} at {level}" for level, most in PICKS.items())
        totals: dict[object, str] = {
            "scores": f"{build.points_left} of {POINTS} points left.",
            "skills": f"Chosen: {', '.join(picks)}.",
            "spells": spell_total(content, member) if member.magic else "",
            "gear": means_of(content, member),
        }
        return totals.get(self.chosen, "")

    def _people(self) -> list[Block]:
        return [
            Row(
                ("people", people.id),
                "✓ " * (people is self.draft.people) + people.name,
                partial(self.draft.belong_to, people),
                people.likenesses[0].sprite if people.likenesses else "",
                f"{people.description}\n{gifts_of(people)}",
                chosen=people is self.draft.people,
            )
            for people in self.draft.content.peoples.values()
        ]

    def _face(self) -> list[Block]:
        draft = self.draft
        return [
            *gallery(draft.likenesses, draft.likeness, partial(setattr, draft, "likeness"), self.focus),
            Row("name", draft.name or "Choose a name", self._ask_name, "icons/note"),
        ]

    def _ask_name(self) -> None:
        draft, names = self.draft, self.draft.likeness.names

        def another() -> str:
            return secrets.choice([name for name in names if name != entry.text] or names)

        entry = TextEntry(self.app, "Name", draft.name, draft.call, suggest=another if names else None)
        self.app.open(entry)

    def _examples(self) -> list[Block]:
        blocks: list[Block] = [
            Paragraph(
                "Copy a ready-made hero’s scores, skills, spells and gear, or choose your own.",
                theme.NOTE,
            )
        ]
        for hero in self.draft.examples:
            best = sorted(hero.special_skills, key=lambda skill: -hero.special_skills[skill])[:3]
            chosen = hero.id == self._example
            label, press = "✓ " * chosen + hero.name, partial(self._take_after, hero)
            note = " · ".join(map(printed, best))
            blocks.append(Row(("example", hero.id), label, press, hero.portrait, note, chosen=chosen))
        return blocks

    def _take_after(self, hero: HeroDef) -> None:
        self.draft.take_after(hero)
        self._example = hero.id

    def _scores(self) -> list[Block]:
        draft = self.draft
        return [
            Stepper(
                ("score", score),
                printed(score),
                [str(base + draft.people.bonus.get(score, 0) + step * spent) for spent in range(most + 1)],
                draft.build.points.get(score, 0),
                partial(self.attempt, draft.spend, score),
                USES[score],
            )
            for score, (base, most, step) in SCALES.items()
        ]

    def _skills(self) -> list[Block]:
        draft, levels = self.draft, range(max(PICKS) + 1)
        return [
            Stepper(
                ("skill", skill),
                printed(skill) + (f" (+{gift})" if (gift := draft.people.bonus.get(skill)) else ""),
                [str(level or "–") for level in levels],
                draft.build.skills.get(skill, 0),
                partial(self.attempt, draft.train, skill),
                USES.get(skill, ""),
            )
            for skill in town.skills_on_offer(draft.content)
        ]

    def _spells(self) -> list[Block]:
        draft = self.draft
        if draft.spells and not draft.member.magic:
            return [Row("forget", "Give up the spells", draft.spells.clear, note="They need MAGIC.")]
        return spell_rows(draft.content, draft.member, partial(self.attempt, draft.toggle))

    def _gear(self) -> list[Block]:
        draft = self.draft
        blocks = ware_rows(draft.content, draft.member, partial(self.attempt, draft.buy))
        blocks += [HeadingBlock("Put back")] if draft.basket else []
        for ware in dict.fromkeys(draft.basket):
            entry, press = draft.content.gear(ware.item), partial(draft.basket.remove, ware)
            label, refund = str(thing_of(entry, ware.count)), f"+{money_words(ware.price)}"
            blocks.append(Row(("return", ware.item), label, press, entry.sprite, "", refund, theme.GOOD))
        return blocks

    def _finish(self) -> list[Block]:
        draft, faults = self.draft, self.draft.faults()
        blocks: list[Block] = [
            Row(("mend", step), self._steps[step][0], partial(self.open_at, step), "icons/note", fault)
            for step, fault in faults.items()
        ]
        blocks += [] if faults else [Paragraph(READY)]
        armed = any(thing.id in draft.content.weapons for thing in draft.member.gear)
        warning = "" if armed or faults else "With no weapon. The outfitter has some."
        press = partial(self.attempt, self._sign_on)
        blocks.append(Row("sign on", "Join the roster", press, "icons/lantern", warning, barred=bool(faults)))
        return blocks + ([] if self.roomy else sheet(draft.content, draft.member))

    def _sign_on(self) -> None:
        member = self.draft.finish()
        self.app.close(self)
        self._made(member)
