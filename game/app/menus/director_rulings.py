"""The Director's tools that act on a creature, which the open menu and the secret one share."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial

from game.app.descriptions.heroes import stack_name
from game.app.descriptions.rolls import sign
from game.app.descriptions.text_formatting import score
from game.app.menu import Back, Entry, Item, Menu, Next, Pick, Prompt, Text
from game.app.session import Session
from game.content.definitions.gear import GearDef, ItemDef
from game.content.field_types import money_words
from game.content.packs.folders import CORE_PACK
from game.engine.actions import Action, Verb
from game.engine.setup import DIRECTOR, LONGEST_NAME
from game.engine.view import Figure, Sheet, View
from game.errors import Refused
from game.rules.skills import printed

MODIFIERS = (1, 2, 3, 4, 6, -1, -2, -3, -4, -6)
DIFFICULTIES = {"As it stands": 0, "Easy": 2, "Hard": -2, "Very hard": -4}
POINTS = (1, 2, 3, 4, 6, 8, 12)
SUMS = (10, 50, 100, 250, 500, 1000)


class RulingsMenu(Menu):
    """Each tool asks what it needs to know, and ends in logged actions. It shows only what `view` holds."""

    view: View
    longest_narration = 240  # as much as the smallest window has room to type
    may_roll_secretly = False

    def __init__(self, session: Session) -> None:
        self.session, self._game = session, session.game
        self.result = Text("")  # of the last tool used

    def rulings(self) -> list[Entry]:
        return [
            Entry("narrate", "Narrate", self._narrate, "icons/talk"),
            Entry("call", "Call for a test", self._call, "icons/dice"),
            Entry("adjust", "Heal or wound", self._adjust, "icons/heart"),
            Entry("grant", "Give", self._grant, "icons/coin"),
            Entry("confiscate", "Take away", self._confiscate, "icons/take"),
            Entry("modify", "Add a modifier", self._modify, "icons/luck"),
            Entry("remove", "Remove a monster", self._remove, "icons/skull"),
        ]

    def _apply(self, *actions: Action) -> Next:
        """Takes actions from the Director's seat, and notes what came of them."""
        told = len(self._game.events(DIRECTOR))
        try:
            for action in actions:
                self.session.apply(replace(action, seat=DIRECTOR))
        except Refused as refusal:
            self.result = Text(str(refusal), "bad")
        else:
            news = [event for event in self._game.events(DIRECTOR, told) if event.text]
            texts = [event.text for event in news if event.kind == "test"] or [e.text for e in news[:1]]
            self.result = Text(" ".join(texts) or "Done.", "good")
        return self._after(actions[-1])

    def _after(self, action: Action) -> Next:
        """Returns what follows a ruling, whether it was taken or refused."""
        raise NotImplementedError

    def _entry(self, key: object, label: str, action: Action, icon: str = "", detail: str = "") -> Entry:
        return Entry(key, label, partial(self._apply, action), icon, detail)

    def _creatures(self, figures: Iterable[Figure], choose: Callable[[Figure], Next]) -> list[Entry]:
        return [Entry(("figure", f.id), f.name, partial(choose, f), f.sprite, scores_of(f)) for f in figures]

    def _heroes(self, title: str, choose: Callable[[Sheet], Next]) -> Pick:
        heroes = (hero for hero in self.view.heroes if hero.state not in ("dead", "gone"))
        return Pick(title, [Entry(("hero", h.id), h.name, partial(choose, h), h.portrait) for h in heroes])

    def _narrate(self) -> Prompt:
        return Prompt(
            "Narrate", lambda text: self._apply(Action("narrate", text=text)), longest=self.longest_narration
        )

    def _call(self) -> Pick:
        def difficulties(who: list[int], id: str) -> Pick:
            def call(name: str, value: int, manner: str = "") -> Next:
                modifiers = [Action("modify", what=value, target=one, text=name) for one in who if value]
                return self._apply(
                    *modifiers, *(Action("call", what=id, target=one, text=manner) for one in who)
                )

            entries = [
                Entry(
                    ("by", value),
                    name,
                    partial(call, name, value),
                    cost=f"{sign(value)}{abs(value)}" if value else "",
                )
                for name, value in DIFFICULTIES.items()
            ]
            if self.may_roll_secretly:
                entries.append(Entry("secretly", "In secret", partial(call, "", 0, "secretly")))
            return Pick(f"A test of {printed(id)}", entries)

        def tests(*who: int) -> Pick:
            scores = self._game.testable_scores()
            return Pick(
                "A test of what?",
                [Entry(id, printed(id), partial(difficulties, [*who], id)) for id in scores],
            )

        able = [hero.id for hero in self.view.heroes if hero.state == "able"]
        everyone = (
            [Entry("party", "Every hero", partial(tests, *able), "icons/assist")] if len(able) > 1 else []
        )
        return Pick("Who is tested?", [*everyone, *self._creatures(self.view.figures, lambda f: tests(f.id))])

    def _adjust(self) -> Pick:
        def amounts(figure: Figure, way: int) -> Pick:
            adjust = partial(Action, "adjust", target=figure.id)
            entries = [self._entry(("by", n), f"{n} STAMINA", adjust(what=way * n)) for n in POINTS]
            whole = figure.stamina.initial if way > 0 else figure.stamina.now
            if whole > 1:  # a neutral's STAMINA is a secret, and shows as 1
                entries.append(self._entry("all", "All of it", adjust(what=way * min(whole, 999))))
            return Pick(f"{'Heal' if way > 0 else 'Wound'} {figure.name}", entries)

        def ways(figure: Figure) -> Pick:
            heal = Entry("heal", "Heal", partial(amounts, figure, 1), "icons/heart")
            return Pick(
                figure.name, [heal, Entry("wound", "Wound", partial(amounts, figure, -1), "icons/attack")]
            )

        return Pick("Heal or wound whom?", self._creatures(self.view.figures, ways))

    def _grant(self) -> Pick:
        def gear(hero: Sheet, title: str, kinds: Iterable[GearDef]) -> Pick:
            give = partial(Action, "grant", hero.id)
            entries = [
                self._entry(("gear", kind.id), kind.name, give(kind.id), kind.sprite)
                for kind in sorted(kinds, key=lambda kind: kind.name)
                if not (isinstance(kind, ItemDef) and kind.money) and self._may_name(kind)
            ]
            return Pick(title, entries)

        def sorts(hero: Sheet) -> Pick:
            content = self._game.content
            sections = {"An item": content.items, "A weapon": content.weapons, "Armour": content.armour}
            entries = [Entry(n, n, partial(gear, hero, n, kinds.values())) for n, kinds in sections.items()]
            return Pick(f"Give {hero.name}", [self._money("grant", hero), *entries])

        return self._heroes("Give to whom?", sorts)

    def _may_name(self, kind: GearDef) -> bool:
        """Returns whether a kind of gear may be listed where this menu is shown."""
        return True

    def _confiscate(self) -> Pick:
        def belongings(hero: Sheet) -> Pick:
            take = partial(Action, "confiscate", hero.id)
            gear = (
                self._entry(("item", i.id), stack_name(i), take(target=i.id), i.sprite) for i in hero.gear
            )
            return Pick(f"Take from {hero.name}", [self._money("confiscate", hero), *gear])

        return self._heroes("Take from whom?", belongings)

    def _money(self, verb: Verb, hero: Sheet) -> Entry:
        sums = [self._entry(("sum", n), money_words(n), Action(verb, hero.id, n)) for n in SUMS]
        return Entry("money", "Money", partial(Pick, "How much?", sums), "icons/coin")

    def _modify(self) -> Pick:
        def reason(figure: Figure, value: int) -> Prompt:
            modify = partial(Action, "modify", what=value, target=figure.id)
            return Prompt("The reason, if any", lambda why: self._apply(modify(text=why)), "", LONGEST_NAME)

        def amounts(figure: Figure) -> Pick:
            entries = [Entry(("by", n), f"{sign(n)}{abs(n)}", partial(reason, figure, n)) for n in MODIFIERS]
            return Pick(figure.name, [Text("It counts on their next roll, and is named there."), *entries])

        return Pick("Whose next roll?", self._creatures(self.view.figures, amounts))

    def _remove(self) -> Pick:
        monsters = (figure for figure in self.view.figures if figure.side != "hero")
        entries = self._creatures(monsters, lambda figure: self._apply(Action("remove", target=figure.id)))
        advice = Text(
            "It goes with all that it carries. For it to die and leave that behind, wound it.", "note"
        )
        return Pick(
            "Remove which?", [advice, *entries] if entries else [Text("There is no monster to remove.")]
        )


class OpenRulingsMenu(RulingsMenu):
    """The rulings that give nothing away, so the table may watch. It closes once one has been made."""

    title = "The Director rules"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.view = self._game.view()

    def items(self) -> Iterator[Item]:
        yield self.result
        yield from self.rulings()

    def _after(self, action: Action) -> Next:
        return None if self.result.tone == "bad" else Back()

    def _may_name(self, kind: GearDef) -> bool:
        # Any other pack's gear could spoil its adventure.
        return not (kind.unidentified or kind.cursed) and kind.pack == CORE_PACK


def scores_of(figure: Figure) -> str:
    masked = figure.side == "neutral" and not figure.skill
    return "" if masked else f"SKILL {figure.skill}, STAMINA {score(figure.stamina)}"
