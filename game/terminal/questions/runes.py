"""Working out an inscription by ear, with each rune as a number and a pencil for guesses."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import partial
from string import ascii_lowercase

from game.app.descriptions.text_formatting import counted, series
from game.engine.actions import Option, Runes
from game.terminal.context import Errand, PlayContext, entry_for
from game.terminal.numbered_choices import NumberedChoice
from game.terminal.questions.journal import journal

NUMBERS = {rune: str(number) for number, rune in enumerate(ascii_lowercase, 1)}
COMMONEST = 3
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


def panel(runes: Runes, pencil: Mapping[str, str]) -> Iterator[str]:
    """Yields an inscription's lines, the pencilled guesses and the commonest runes."""
    for number, line in enumerate(runes.lines, 1):
        if not NUMBERS.keys() & set(line):
            yield f"Line {number}, read: {line}"
            continue
        yield f"Line {number}, {counted(len(line.split()), 'word')}: {_spelt(line)}."
        if pencil.keys() & set(line):
            yield f"With your pencil: {_spelt(pencilled(line, pencil))}."
    counts = unknown(runes)
    if often := [f"{NUMBERS[rune]} ({n} times)" for rune, n in counts.most_common(COMMONEST) if n > 1]:
        yield f"Commonest runes: {series(often)}."
    if guesses := [f"{NUMBERS[rune]} is {pencil[rune]}" for rune in sorted(pencil) if rune in counts]:
        yield f"Pencilled: {series(guesses)}."


def unknown(runes: Runes) -> Counter[str]:
    return Counter(sign for line in runes.lines for sign in line if sign in NUMBERS)


def pencilled(line: str, pencil: Mapping[str, str]) -> str:
    return "".join(pencil.get(sign, sign) for sign in line)


def _spelt(line: str) -> str:
    """Spells a line out sign by sign. A word that is all letters is left whole."""
    return "; ".join(
        word
        if word.isalpha() and not NUMBERS.keys() & set(word)
        else " ".join(filter(None, map(_sign, word)))
        for word in line.split()
    )


def _sign(sign: str) -> str:
    """Names a sign. Digits and punctuation go by name, so as not to be taken for runes or word breaks."""
    if sign.isalpha():
        return NUMBERS.get(sign, sign)
    return "" if unicodedata.combining(sign) else unicodedata.name(sign, "").lower()
