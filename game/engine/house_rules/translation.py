"""Inscriptions come in runes, one for each letter, for the players to work out."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import field
from string import ascii_lowercase, ascii_uppercase
from typing import ClassVar
from unicodedata import normalize

from game.engine.actions import Action, Forecast, Option, Runes
from game.engine.components.creatures import Creature, Hero
from game.engine.house_rules.base import HouseRule, Proceed, asks, choice, leaving, runs, wraps
from game.engine.model.option_with_step import Asked, OptionStep
from game.engine.model.steps.base import Roles, Step
from game.engine.model.steps.perception import SURVEY
from game.engine.model.steps.scenes import ReadInscription
from game.engine.model.steps.turns import PassTime, Series
from game.engine.model.stored_names import component
from game.engine.mutations.clues import note_clue
from game.engine.mutations.skill_checks import tested
from game.engine.queries.creatures import able
from game.engine.queries.names import the
from game.engine.queries.party import at_hand
from game.engine.queries.roll_modifiers import skill_rank, terms_for
from game.engine.view import Status
from game.rules.house_rule_rolls import shuffled


@component("Notebook")
class RuneNotebook:
    """The party's work on inscriptions. The first hero holds it, even in death."""

    cipher: str = ""  # the rune for each letter from A to Z
    known: set[str] = field(default_factory=set)  # letters
    pages: list[tuple[str, ...]] = field(default_factory=list)
    solved: set[str] = field(default_factory=set)  # lines


class WorkOnRunes(Step, stored_as="Pore"):
    hero: int
    page: int


class AskRunes(Step, stored_as="AskRunes", quiet=True):
    pore: WorkOnRunes


class GuessLine(Step, stored_as="Guess", quiet=True):
    pore: WorkOnRunes
    line: int
    text: str = ""


class StudyRune(Step, stored_as="Study"):
    pore: WorkOnRunes


class BuyLuck(Step, stored_as="Insight"):
    hero: int


class Translation(HouseRule):
    id = "translation"
    offers = "between fights"
    icons: ClassVar = {"runes": "rune", "insight": "luck"}

    @wraps(ReadInscription)
    def copy_down(self, step: ReadInscription, proceed: Proceed) -> None:
        w, book, readers = self.w, self._book(), at_hand(self.w, step.roles.actor)
        lines = tuple(normalize("NFKD", line).upper() for line in step.lines)
        scholar = next((hero for hero in readers if skill_rank(w, hero, "languages")), None)
        if scholar:
            self.say(f"{the(w, scholar)} has the Languages to read it outright.", who=scholar)
        if scholar or not readers or book.solved.issuperset(lines):
            proceed()
            return
        book.cipher = book.cipher or shuffled(ascii_lowercase, w.dice)
        if lines not in book.pages:
            book.pages.append(lines)
            self.say(f"{the(w, readers[0])} copies down the runes, to work on now or later.", who=readers[0])
        w.then(WorkOnRunes(readers[0], book.pages.index(lines)))

    def options(self, hero: int) -> Iterable[OptionStep]:
        w, book = self.w, self.w.maybe(self.w.state.party[0], RuneNotebook) or RuneNotebook()
        for page, lines in enumerate(() if w.state.fight else book.pages):
            if not book.solved.issuperset(lines):
                yield self.offer(
                    hero, f"runes {page + 1}", f"Work on inscription {page + 1}", WorkOnRunes(hero, page)
                )
        luck, price = w.get(hero, Creature).luck, self.numbers["luck_price"]
        if not w.state.fight and luck.now < luck.initial and w.get(hero, Hero).experience >= price:
            label = f"Spend {price} experience to regain 1 LUCK"
            yield self.offer(
                hero, "insight", label, BuyLuck(hero), intent="recover", forecast=Forecast(luck=1)
            )

    @runs(WorkOnRunes)
    def pore(self, step: WorkOnRunes) -> None:
        """Reads out each line whose letters are all known, and asks about the rest."""
        w, book = self.w, self._book()
        for line in book.pages[step.page]:
            if line not in book.solved and book.known.issuperset(_letters(line)):
                book.solved.add(line)
                w.get(step.hero, Hero).experience += self.numbers["experience"]
                words = (
                    f"{the(w, step.hero)} makes it out, for {self.numbers['experience']} experience: '{line}'"
                )
                self.say(words, "told", who=step.hero)
                note_clue(w, f"In runes: '{line}'")
        if able(w, step.hero) and not w.state.fight and not book.solved.issuperset(book.pages[step.page]):
            w.then(AskRunes(step))

    @asks(AskRunes)
    def ask_runes(self, step: AskRunes) -> Asked:
        w, book, hero = self.w, self._book(), step.pore.hero
        lines = book.pages[step.pore.page]
        hidden = {
            letter: rune
            for letter, rune in zip(ascii_uppercase, book.cipher, strict=True)
            if letter not in book.known
        }
        keys = str.maketrans(hidden), str.maketrans(ascii_uppercase, book.cipher)
        runes = Runes(*(tuple(line.translate(key) for line in lines) for key in keys))
        odds = w.rules.chance(terms_for(w, hero, "awareness"))
        answers = [choice(hero, 0, "Study one rune for a minute", StudyRune(step.pore), "progress", odds)]
        answers += [
            OptionStep(
                Option(Action("choose", hero, n), f"Write out line {n}", takes="text"),
                GuessLine(step.pore, n - 1),
            )
            for n, line in enumerate(lines, start=1)
            if line not in book.solved
        ]
        text = "Each rune stands for one letter, the same in every inscription."
        return self.ask(
            hero, "Runes", text, [*answers, leaving(hero, "Put it away for now", Series())], runes=runes
        )

    @runs(GuessLine)
    def guess(self, step: GuessLine) -> None:
        book = self._book()
        letters = _letters(book.pages[step.pore.page][step.line])
        if _letters(normalize("NFKD", step.text).upper()) == letters:
            book.known.update(letters)
        else:
            self.w.emit("note", "No: the runes will not bear that reading.")
        self.w.then(step.pore)

    @runs(StudyRune)
    def study(self, step: StudyRune) -> None:
        w, book, hero = self.w, self._book(), step.pore.hero
        unknown = Counter(
            letter for letter in _letters("".join(book.pages[step.pore.page])) if letter not in book.known
        )
        if tested(w, hero, "awareness", purpose="on the runes"):
            ((letter, _),) = unknown.most_common(1)
            book.known.add(letter)
            self.say(f"The commonest rune that is left can only be {letter}.", who=hero)
        else:
            w.do(w.content.adventure.on_linger, Roles(hero))
        w.then(PassTime(w.rules.search_seconds), *SURVEY, step.pore)

    @runs(BuyLuck)
    def insight(self, step: BuyLuck) -> None:
        self.w.get(step.hero, Hero).experience -= self.numbers["luck_price"]
        self.w.get(step.hero, Creature).luck.now += 1
        self.say(f"{the(self.w, step.hero)} is the wiser for it all, and regains 1 LUCK.", who=step.hero)

    def marks(self, hero: int) -> Iterable[Status]:
        if earned := self.w.get(hero, Hero).experience:
            words = f"{self.numbers['luck_price']} will restore 1 LUCK. The rest goes home, to spend in town."
            yield Status(self.id, f"Experience: {earned}", "icons/rune", words)

    def _book(self) -> RuneNotebook:
        return self.own(self.w.state.party[0], RuneNotebook)


def _letters(line: str) -> list[str]:
    return [letter for letter in line if letter in ascii_uppercase]
