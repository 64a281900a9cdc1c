"""Asks whether to test LUCK on a wound, and gives the adviser's figures."""

from collections.abc import Iterator

from game.app.descriptions.text_formatting import percent
from game.engine.actions import Gamble
from game.terminal.context import Errand, PlayContext
from game.terminal.questions.journal import journal
from game.terminal.questions.scenes import choose


def ask_luck(ctx: PlayContext) -> Errand:
    question, settings = ctx.question, ctx.state.settings.current
    if (gamble := question.gamble) is None:
        return choose(ctx)
    ctx.terminal.gap()
    ctx.terminal.say(question.text, *(_counsel(gamble) if settings.luck_adviser else ()))
    asked = f"{ctx.hero(question.hero).name}, test" if len(ctx.view.heroes) > 1 else "Test"
    entries = [*ctx.entries("test_luck", "decline"), *journal(ctx)]
    return ctx.menus.insist(f"{asked} your LUCK?", entries)


def _counsel(gamble: Gamble) -> Iterator[str]:
    if advice := gamble.advice:
        tested, untested = percent(advice.tested, advice.places), percent(advice.untested, advice.places)
        verdict = "test" if advice.favours_a_test else "keep your LUCK"
        odds = f"{tested} either way" if tested == untested else f"{tested} if you test, {untested} if not"
        yield f"Adviser: {verdict}. Your chance of winning this fight is {odds}."
        yield f"That leaves out {advice.leaves_out}." if advice.leaves_out else ""
    else:
        yield "Adviser: there is no figure for this wound."
    now, later = percent(gamble.chance), percent(gamble.next_chance)
    effect = (
        f"leaves your next test at {later}" if now == later else f"takes your next test from {now} to {later}"
    )
    yield f"Spending the point {effect}."
