"""Working out an inscription, with a pencil for guesses."""

import re
from functools import partial

from game.engine.actions import Option, Runes
from game.terminal.context import Errand, PlayContext, entry_for
from game.terminal.descriptions.runes import NUMBERS, panel, pencilled, unknown
from game.terminal.numbered_choices import NumberedChoice
from game.terminal.questions.journal import journal

KEY = "Here each rune is a number, and a semicolon ends a word."
GUESS = re.compile(r"([0-9]+)[ =]*(?:is +)?([a-z]?)[ ,;]*")


def decipher(table: PlayContext, runes: Runes) -> Errand:
    question, menus = table.question, table.menus
    table.terminal.gap()
    if table.scene_told != (scene := (question.title, question.text)):
        table.terminal.say(f"{question.text} {KEY}")
    table.scene_told = scene
    table.terminal.say(*panel(runes, table.pencil))
    entries = [
        NumberedChoice("Pencil in a guess, or rub one out", partial(_pencil, table, runes)),
        *(
            NumberedChoice(option.label, partial(_write, table, runes, option))
            if option.takes
            else entry_for(option)
            for option in question.options
        ),
        menus.page("Read the runes again", lambda: panel(runes, table.pencil)),
        *journal(table),
    ]
    return menus.insist("What do you make of it?", entries)


def _pencil(table: PlayContext, runes: Runes) -> Errand | None:
    typed = table.ask("A rune and its letter, such as 7 e, or several. A number alone rubs out: ").lower()
    here, guesses = {NUMBERS[rune]: rune for rune in unknown(runes)}, GUESS.findall(typed)
    if GUESS.sub("", typed):
        table.terminal.say("Type a rune's number, then one letter, such as 7 e.")
    elif any(number not in here for number, _ in guesses):
        table.terminal.say(f"The runes still to be read are {', '.join(sorted(here, key=int))}.")
    elif guesses:
        for number, letter in guesses:
            table.pencil.pop(here[number], None)
            if letter:
                table.pencil[here[number]] = letter.upper()
        table.terminal.say(*panel(runes, table.pencil))
    return None


def _write(table: PlayContext, runes: Runes, option: Option) -> Errand | None:
    """Asks for the reading of the line whose number the option gives."""
    draft = pencilled(runes.lines[int(option.action.what or 0) - 1], table.pencil)
    whole = not NUMBERS.keys() & set(draft)
    typed = table.ask(f"The line in letters (Enter {f'for {draft}' if whole else 'goes back'}): ")
    return (option.saying(typed or draft),) if typed or whole else None
