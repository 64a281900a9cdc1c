"""The roster and the hall of fame, and a party's return to them."""

from collections.abc import Iterator

from game.content.catalogue import Content
from game.storage.hall import tales
from game.storage.roster.homecoming import Return, come_home
from game.storage.roster.members import ROSTER
from game.text.menus import Entry, Menus, answer
from game.text.questions.making import Making
from game.text.questions.town import Counter, Visit
from game.text.telling.words import noted
from game.text.terminal import Terminal
from game.world.game import Game


def visit_roster(content: Content, terminal: Terminal, menus: Menus) -> None:
    counter = Counter(terminal, menus)

    def entries() -> Iterator[Entry[bool]]:
        yield counter.deed("Make a hero", lambda: Making(content, counter).run())
        for member in ROSTER.everything()[0]:
            if member.state != "dead":
                label = f"{member.name}: {member.summary}" + ", retired" * (member.state == "retired")
                yield counter.deed(label, Visit(content, counter, member).run)
        yield menus.page("Hall of fame", lambda: list(_hall(content)) or ["No game has been finished yet."])

    terminal.say(*ROSTER.everything()[1])
    counter.browse(lambda: "Your heroes:", entries)


def welcome_home(game: Game, terminal: Terminal, menus: Menus) -> list[Entry[bool]]:
    """Pays the survivors. Returns an entry for the ending's menu if any of them may join the roster."""
    returns, notices = come_home(game)
    terminal.say(*(f"{each.sheet.name}: {each.words}" for each in returns), *notices)
    counter = Counter(terminal, menus)

    def join(fate: Return) -> None:
        fate.join(terminal.ask(f"Name (Enter for {fate.sheet.name}): ") or fate.sheet.name)
        terminal.say(fate.words)

    def recruit() -> None:
        entries = [counter.deed(each.sheet.name, join, each) for each in returns if each.recruit]
        menus.offer("Who joins the roster?", entries or [answer("All have joined", True)])

    return [Entry("Add a survivor to the roster", recruit)] if any(each.recruit for each in returns) else []


def _hall(content: Content) -> Iterator[str]:
    games, notices = tales()
    for tale in games:
        party = ", ".join(f"{noted(hero.name, [hero.rolled_up])} {hero.fate}" for hero in tale.party)
        again = f"lanternfall play {tale.place} --text {tale.flags}"
        yield f"{tale.name}: {tale.summary}. {party}. {tale.house_words(content)} To play it again: {again}"
    for member in ROSTER.everything()[0]:
        if member.state != "ready":
            yield f"{member.name}, {member.state}: {member.summary}."
    yield from notices
