"""The table in the middle of a game: a word out of turn, joining and leaving, and real dice."""

import re
from functools import partial

from game.app.settlement.departure import free_newcomers
from game.engine.actions import Action
from game.engine.seating import heroes_at, joining, only_theirs, out_of_turn, people, renaming
from game.engine.setup import SWITCHES, name_of
from game.terminal.console import Closed
from game.terminal.context import Entries, Errand, PlayContext
from game.terminal.descriptions.sheets import candidate
from game.terminal.numbered_choices import NumberedChoice, answer
from game.terminal.questions.directing import directing
from game.terminal.questions.lobby import ask_name, switch_words


def table_entries(table: PlayContext) -> Entries:
    view, menus = table.view, table.menus
    entries: Entries = []
    for seat in people(view.table):
        name = name_of(view.table, seat)
        for hero, action in out_of_turn(table.game, seat):
            deed = "thinks again" if action.verb == "revise" else "takes the floor, to trade, eat or cast"
            entries.append(_does(f"{name} {deed} ({hero.name})", action))
        if seat in view.may_recruit:
            entries += menus.submenu(f"{name} brings a new hero", _recruits(table, seat))
        if secrets := [event.text for event in only_theirs(table.game.events(seat))]:
            entries.append(
                NumberedChoice(f"What {name} alone noticed", partial(table.confide, seat, secrets))
            )
    return [
        *entries,
        *directing(table),
        *menus.submenu("Players: join, leave or swap heroes", _players(table), "Players:"),
        *menus.submenu(
            "How you play",
            (_does(switch_words(view.table, name), Action("switch", what=name)) for name in SWITCHES),
        ),
    ]


def invite(table: PlayContext, seat: int) -> Errand:
    name = name_of(table.view.table, seat)
    title = f"{name}, you may bring one new hero in after the others, without a potion."
    return table.menus.offer(f"{title} The offer stays open under Table.", _recruits(table, seat)) or ()


def roll(table: PlayContext) -> Errand:
    question = table.question
    assert question.dice
    count, sides = question.dice
    table.terminal.gap()
    table.terminal.say(f"{question.title}: {question.text}")
    while True:
        typed = table.terminal.ask("Faces: ").lower()
        faces = (
            re.findall(r"\d" if sides < 10 else r"\d{1,4}", typed)
            if re.fullmatch(r"[\d\s,+]*", typed)
            else []
        )
        if len(faces) == count and all(1 <= int(face) <= sides for face in faces):
            return (question.options[0].showing(*map(int, faces)),)
        if typed == "quit":
            raise Closed
        if typed == "table" and (errand := table.menus.offer("Table:", table_entries(table))):
            return errand
        wanted = f"each of the {count} dice, not their total" if count > 1 else "the die"
        table.terminal.say(f"Type the face of {wanted}: from 1 to {sides}. Or type table, or quit.")


def _does(label: str, action: Action) -> NumberedChoice[Errand]:
    return answer(label, (action,))


def _recruits(table: PlayContext, seat: int) -> Entries:
    content = table.game.content
    return [
        _does(candidate(content.heroes[kind], content), Action("recruit", what=kind, seat=seat))
        for kind in free_newcomers(table.game)
    ]


def _players(table: PlayContext) -> Entries:
    seating = table.view.table
    entries: Entries = [
        NumberedChoice(
            "Join the table", lambda: (joining(seating, ask_name(table.terminal, "the new player")),)
        )
    ]
    for seat in range(len(seating.players)):
        entries += table.menus.submenu(name_of(seating, seat), _player(table, seat))
    return entries


def _player(table: PlayContext, seat: int) -> Entries:
    view = table.view
    player, name = view.table.players[seat], name_of(view.table, seat)
    entries: Entries = [
        NumberedChoice(
            "Change the name", lambda: (renaming(seat, ask_name(table.terminal, name), player.colour),)
        )
    ]
    if player.away:
        entries.append(_does("Take this seat over from the bot", Action("join", seat=seat)))
    elif people(view.table) != [seat]:
        entries.append(_does("Leave, and let a bot play on", Action("part", seat=seat)))
    return entries + [
        _does(f"Take over {hero.name} from {name_of(view.table, other)}", Action("assign", hero.id, seat))
        for other in range(len(view.table.players))
        for hero in heroes_at(view, other)
        if other != seat
    ]
