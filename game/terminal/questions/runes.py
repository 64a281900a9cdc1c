"""Working out an inscription, with a pencil for guesses."""

import re
from functools import partial

from game.engine.actions import Option, Runes
from game.terminal.context import Errand, PlayContext, entry_for
from game.terminal.descriptions.runes import NUMBERS, panel, unknown
from game.terminal.numbered_choices import NumberedChoice
from game.terminal.questions.journal import journal

KEY = "Here each rune is a number, and a semicolon ends a word."
GUESS = re.compile(r"([0-9]+)[ =]*(?:is +)?([a-z]?)[ ,;]*")


def decipher(ctx: PlayContext, runes: Runes) -> Errand:
    question, menus = ctx.question, ctx.menus
    ctx.terminal.gap()
    if ctx.scene_told != (scene := (question.title, question.text)):
        ctx.terminal.say(f"{question.text} {KEY}")
    ctx.scene_told = scene
    ctx.terminal.say(*panel(runes, ctx.session.rune_guesses.letters))
    entries = [
        NumberedChoice("Pencil in a guess, or rub one out", partial(_pencil, ctx, runes)),
        *(
            NumberedChoice(option.label, partial(_write, ctx, runes, option))
            if option.takes
            else entry_for(option)
            for option in question.options
        ),
        menus.page("Read the runes again", lambda: panel(runes, ctx.session.rune_guesses.letters)),
        *journal(ctx),
    ]
    return menus.insist("What do you make of it?", entries)


def _pencil(ctx: PlayContext, runes: Runes) -> Errand | None:
    typed = ctx.ask("A rune and its letter, such as 7 e, or several. A number alone rubs out: ").lower()
    here, guesses = {NUMBERS[rune]: rune for rune in unknown(runes)}, GUESS.findall(typed)
    if GUESS.sub("", typed):
        ctx.terminal.say("Type a rune's number, then one letter, such as 7 e.")
    elif any(number not in here for number, _ in guesses):
        ctx.terminal.say(f"The runes still to be read are {', '.join(sorted(here, key=int))}.")
    elif guesses:
        for number, letter in guesses:
            ctx.session.rune_guesses.write(here[number], letter.upper())
        ctx.terminal.say(*panel(runes, ctx.session.rune_guesses.letters))
    return None


def _write(ctx: PlayContext, runes: Runes, option: Option) -> Errand | None:
    """Asks for the reading of the line whose number the option gives."""
    draft = ctx.session.rune_guesses.reading(runes.lines[int(option.action.what or 0) - 1])
    typed = ctx.ask(f"The line in letters (Enter {f'for {draft}' if draft else 'goes back'}): ")
    return (option.saying(typed or draft),) if typed or draft else None
