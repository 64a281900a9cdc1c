"""The slots of the hotbar: what the acting hero can do in a fight, in an order that never changes."""

from collections.abc import Iterable, Iterator

from game.app.descriptions.heroes import book_of
from game.app.descriptions.options import options_for, why_barred
from game.app.descriptions.orders import ORDERS, risk_sentences
from game.content.definitions.abilities import Ability, Spell
from game.engine.actions import Option
from game.ui.gameplay.bar_action import BarAction
from game.ui.gameplay.presenter import Presenter

ABILITY_KEYS = ("7", "8", "9")  # the digits that no hero has


def order_slots(presenter: Presenter) -> Iterator[BarAction]:
    """Yields the orders that every hero has, and Shoot for one who carries a missile weapon."""
    shoots = any(item.range > 1 for item in presenter.actor.gear)
    for verb in ("move", "attack", "shoot", "push", "guard", "defend", "throw", "use"):
        if verb == "defend":
            yield _defend(presenter)
        elif verb != "shoot" or shoots:
            offered = bool(options_behind(presenter, verb))
            words, lack = ORDERS[verb]
            yield BarAction(verb, verb.capitalize(), f"icons/{verb}", words if offered else lack, offered)


def options_behind(presenter: Presenter, verb: str) -> list[Option]:
    """Returns the options that a slot stands for. Throw includes gear that has its own way of flying."""
    if verb == "use":
        return presenter.options("use", "take")
    if verb != "throw":
        return presenter.options(verb)
    sprites, abilities = {item.sprite for item in presenter.actor.gear}, presenter.game.content.abilities
    own = (o for o in presenter.options("ability") if presenter.doer(o) == presenter.actor.id)
    return [
        *(o for o in own if abilities[str(o.action.what)].missile in sprites),
        *presenter.options("throw"),
    ]


def slotted_abilities(presenter: Presenter) -> dict[str, Ability]:
    """Returns the acting hero's first talents and powers of gear, by their keys. The book has them all."""
    book = book_of(presenter.game.content, presenter.actor)
    return dict(zip(ABILITY_KEYS, (each for each in book if not isinstance(each, Spell)), strict=False))


def ability_slots(presenter: Presenter) -> Iterator[BarAction]:
    hero, question = presenter.actor, presenter.question
    for key, ability in slotted_abilities(presenter).items():
        offered = bool(options_for(question, hero, ability))
        left = [own.uses for own in hero.abilities if own.id == ability.key and own.uses is not None]
        words = ability.description if offered else why_barred(question, hero, ability)
        count = f"×{sum(left)}" if left else ""
        yield BarAction(key, ability.name, ability.sprite, f"{ability.name}. {words}", offered, count=count)


def _defend(presenter: Presenter) -> BarAction:
    option, game, question = presenter.option("defend"), presenter.game, presenter.game.question

    def risks() -> Iterable[str]:
        if option is None or game.question is not question:  # a bar is kept while its round is played
            return ()
        return risk_sentences(game.content, presenter.view, game.preview(option))

    words = f"Defend at +{presenter.rules.defending.value}, and wound no one."
    return BarAction("defend", "Defend", "icons/defend", words, bool(option), afterwords=risks)
