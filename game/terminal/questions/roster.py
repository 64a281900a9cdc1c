"""The roster and the hall of fame, and a party's return to them."""

from collections.abc import Iterator

from game.app.settlement.recovery import Recall, describe, last_save
from game.app.settlement.settling import Settlement
from game.content.catalogue import Content
from game.storage.absences import Absence, absences
from game.storage.hall_of_fame import hall_entries
from game.storage.heroes import ROSTER, RosterHero, amend, roster, tidy_name
from game.terminal.console import Terminal
from game.terminal.descriptions.words import noted
from game.terminal.numbered_choices import NumberedChoice, NumberedChoices
from game.terminal.questions.making import Making
from game.terminal.questions.town import Counter, Visit, sheet_lines


def visit_roster(content: Content, terminal: Terminal, menus: NumberedChoices) -> None:
    counter = Counter(terminal, menus)

    def visit_absent(member: RosterHero, absence: Absence) -> None:
        terminal.say(*sheet_lines(content, member))
        call_home(member, absence, terminal, menus)

    def entries() -> Iterator[NumberedChoice[bool]]:
        yield counter.deed("Make a hero", lambda: Making(content, counter).run())
        away = absences()
        for member in ROSTER.everything()[0]:
            if absence := away.get(member.id):
                yield counter.deed(f"{member.name}: {absence.whereabouts}", visit_absent, member, absence)
            elif member.state != "dead":
                label = f"{member.name}: {member.summary}" + ", retired" * (member.state == "retired")
                yield counter.deed(label, Visit(content, counter, member).run)
        yield menus.page("Hall of fame", lambda: list(_hall(content)) or ["No game has been finished yet."])

    terminal.say(*ROSTER.everything()[1])
    counter.browse(lambda: "Your heroes:", entries)


def call_home(member: RosterHero, absence: Absence, terminal: Terminal, menus: NumberedChoices) -> bool:
    """Asks whether to give up the game that a hero is out in. Returns whether that was done."""
    save, recall = last_save(absence), Recall.plan(absence)
    terminal.say(describe(member.name, absence, save))
    if save:
        terminal.say(f"To go on with it: lanternfall play --text --load {save.path.stem}")
    if agreed := menus.confirm(recall.cost, "Call them home", "Leave them out"):
        recall.carry_out()
    return agreed


def welcome_home(
    settlement: Settlement, terminal: Terminal, menus: NumberedChoices
) -> list[NumberedChoice[bool]]:
    """Tells what became of each hero. Returns the ending's entry for those who have joined the roster."""
    terminal.say(*(f"{each.name}: {each.words}" for each in settlement.accounts), settlement.trouble)
    counter, joined = Counter(terminal, menus), {each.member for each in settlement.accounts if each.joined}

    def rename(member: RosterHero) -> None:
        name = tidy_name(terminal.ask(f"Name (Enter for {member.name}): ") or member.name)
        amend(member.id, lambda hero: hero.but(name=name))

    def let_go(member: RosterHero) -> None:
        amend(member.id, lambda hero: hero.but(state="retired"))
        terminal.say(f"{member.name} retires to the hall of fame.")

    def entries() -> Iterator[NumberedChoice[bool]]:
        for member in roster()[0]:
            if member.id in joined:
                yield counter.deed(f"Rename {member.name}", rename, member)
                yield counter.deed(f"Let {member.name} go", let_go, member)

    def browse() -> None:
        counter.browse(lambda: "They stay on the roster unless you let them go.", entries)

    return [NumberedChoice("Name the survivors, or let them go", browse)] if joined else []


def _hall(content: Content) -> Iterator[str]:
    games, notices = hall_entries()
    for tale in games:
        party = ", ".join(f"{noted(hero.name, [hero.rolled_up])} {hero.fate}" for hero in tale.party)
        again = f"lanternfall play {tale.place} --text {tale.flags}"
        yield f"{tale.name}: {tale.summary}. {party}. {tale.house_words(content)} To play it again: {again}"
    for member in ROSTER.everything()[0]:
        if member.state != "ready":
            yield f"{member.name}, {member.state}: {member.summary}."
    yield from notices
