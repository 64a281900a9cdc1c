"""Rolls tests and amounts by the rules core, and announces them."""

from game.content.field_types import Duration
from game.content.text_normalisation import place_name
from game.engine.components.creatures import AiState, Creature, DirectorModifier
from game.engine.components.objects import Corpse, Looks
from game.engine.events import Throw
from game.engine.model.world import World
from game.engine.queries.creatures import side
from game.engine.queries.dice_needs import need_to_pass
from game.engine.queries.names import the
from game.engine.queries.roll_modifiers import luck_modifiers, score_name, terms_for
from game.rules.rolls import Amount, Roll, roll_amount


def throw(w: World, who: int | None, roll: Roll) -> Throw:
    """Labels a roll with its owner, who may be newly slain. One with no owner is the Director's."""
    if who is None or not (w.has(who, Creature) or w.has(who, Corpse)):
        return Throw("Director", False, roll)
    unknown = w.has(who, AiState) and who not in w.state.met
    return Throw("Something" if unknown else w.get(who, Looks).name, side(w, who) == "party", roll)


def announce_test(
    w: World,
    who: int,
    roll: Roll,
    *,
    of_luck: bool = False,
    secret: bool = False,
    purpose: str = "",
    spell: str = "",
) -> bool:
    verdicts = ("unlucky", "lucky") if of_luck else ("a failure", "a success")
    where = f" in {place_name(area)}" if secret and (area := w.terrain.area(w.pos(who))) else ""
    words = f"{the(w, who)} tests {roll.label} {purpose}".rstrip() + where
    words += f": {roll.result} against {roll.score}, {verdicts[bool(roll.passed)]}."
    w.emit("test", words, who=who, what=spell, throws=(throw(w, who, roll),), secret=secret)
    w.remove(who, DirectorModifier)
    return bool(roll.passed)


def final_roll(w: World, who: int, roll: Roll) -> Roll:
    """Returns an open test's roll after the house rules have had their say, such as a re-roll."""
    for rule in w.house:
        roll = rule.test(who, roll)
    return roll


def tested(
    w: World, who: int, score: str, modifier: int = 0, *, secret: bool = False, purpose: str = ""
) -> bool:
    """Rolls and announces a test. It may spend a hero's LUCK, so roll nothing more in the same step."""
    if score == "luck" and who in w.state.party:
        luck = w.get(who, Creature).luck
        dice = w.dice_for(who, "A test of LUCK", need_to_pass(w, terms_for(w, who, score, modifier)))
        test = w.rules.test_luck(luck.now, luck_modifiers(w, who, modifier), dice, secret=secret)
        roll = test.roll if secret else final_roll(w, who, test.roll)
        luck.now = test.luck_left
    else:
        name, terms = score_name(w, who, score), terms_for(w, who, score, modifier)
        dice = w.dice_for(who, f"A test of {name}", need_to_pass(w, terms))
        roll = w.rules.test(name, terms, dice, secret=secret)
        roll = roll if secret else final_roll(w, who, roll)
    return announce_test(w, who, roll, of_luck=score == "luck", secret=secret, purpose=purpose)


def rolled(w: World, amount: Amount, label: str, who: int | None = None, *, secret: bool = False) -> int:
    """Rolls an amount, announces any dice, and returns the result."""
    roll = roll_amount(amount, label, w.dice_for(who, label), secret=secret)
    if roll.faces:
        words = f"{label}: {roll.result} on {amount}."
        w.emit("roll", words, who=who, throws=(throw(w, who, roll),), secret=secret)
    return roll.result


def seconds(w: World, time: Duration, label: str, who: int | None = None, *, secret: bool = False) -> int:
    """Rolls a duration, and returns it in seconds."""
    return rolled(w, time.amount, f"{label}, in {time.unit}s", who, secret=secret) * time.unit_seconds
