"""Before a game for several: who plays, with which heroes, and how."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.engine.seating import Lobby, playable
from game.engine.setup import LONGEST_NAME, SWITCHES, Table, name_of
from game.errors import Refused
from game.terminal.console import Terminal
from game.terminal.descriptions.sheets import candidate
from game.terminal.descriptions.words import series
from game.terminal.numbered_choices import NumberedChoice, NumberedChoices, answer
from game.terminal.questions.house_rules import HouseRules


def switch_words(table: Table, name: str) -> str:
    label, note = SWITCHES[name]
    return f"{label}: {'on' if getattr(table, name) else 'off'}. {note}"


def ask_name(terminal: Terminal, whose: str) -> str:
    while len(name := terminal.ask(f"A name for {whose}, or Enter for none: ")) > LONGEST_NAME:
        terminal.say(f"That is too long: {LONGEST_NAME} characters at most.")
    return "".join(filter(str.isprintable, name))


def lay_the_table(
    lobby: Lobby, house: HouseRules, terminal: Terminal, menus: NumberedChoices
) -> tuple[tuple[str, ...], Table]:
    def deed(label: str, do: Callable[[], object]) -> NumberedChoice[Callable[[], object]]:
        return answer(label, do)

    def carry_on() -> object:
        return None

    while True:
        table = lobby.table
        entries: list[NumberedChoice[Callable[[], object]]] = [
            deed("Set out", lobby.laid),
            *(
                deed(_describe(lobby, seat), partial(_see_to, lobby, seat, terminal, menus))
                for seat in range(len(table.players))
            ),
            deed("Add a player", lobby.add),
            *(deed(switch_words(table, name), partial(lobby.switch, name)) for name in SWITCHES),
            *house.entries(carry_on),
        ]
        try:
            if (chosen := menus.insist("Who is playing?", entries)) == lobby.laid:
                return lobby.laid()
            chosen()
        except Refused as refusal:
            terminal.say(str(refusal))


def _describe(lobby: Lobby, seat: int) -> str:
    heroes = series(lobby.content.heroes[kind].name for kind in lobby.heroes_of(seat))
    bot = ", a bot" * lobby.table.players[seat].away
    return f"{name_of(lobby.table, seat)}{bot}: {heroes or 'no hero'}"


def _see_to(lobby: Lobby, seat: int, terminal: Terminal, menus: NumberedChoices) -> None:
    while True:
        player = lobby.table.players[seat]
        entries = [
            answer("Name this player", "name"),
            answer("Take or give up a hero", "hero"),
            answer("Have a person play this seat" if player.away else "Have a bot play this seat", "bot"),
            answer("Remove this player", "remove"),
        ]
        match menus.offer(f"{_describe(lobby, seat)}.", entries):
            case "name":
                lobby.seat(seat, replace(player, name=ask_name(terminal, f"player {seat + 1}")))
            case "hero":
                if kind := menus.offer("Which hero?", _heroes(lobby, seat)):
                    lobby.toggle(seat, kind)
            case "bot":
                lobby.seat(seat, replace(player, away=not player.away))
            case "remove":
                return lobby.remove(seat)
            case _:
                return None


def _heroes(lobby: Lobby, seat: int) -> list[NumberedChoice[str]]:
    def label(kind: str) -> str:
        hero, owner = lobby.content.heroes[kind], lobby.heroes.get(kind)
        if owner is None:
            return candidate(hero, lobby.content)
        return (
            f"Give up {hero.name}"
            if owner == seat
            else f"Take {hero.name} from {name_of(lobby.table, owner)}"
        )

    return [answer(label(kind), kind) for kind in playable(lobby.content)]
