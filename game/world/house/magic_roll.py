"""Scrolls, wands and monsters' powers need a test of MAGIC, as spells do. Who has none tests SKILL."""

from dataclasses import replace

from game.content.effects import Power
from game.world.changes.testing import tested
from game.world.facts.bodies import alive, nature
from game.world.facts.kit import is_unidentified, oddment
from game.world.facts.scores import terms_for
from game.world.facts.words import the
from game.world.house.rule import HouseRule, Proceed, wraps
from game.world.model.creatures import Mind
from game.world.model.possible import Possible
from game.world.model.steps import Invoke
from game.world.model.things import Item
from game.world.options.prospects import is_inert


class MagicRoll(HouseRule):
    id = "magic_roll"

    @wraps(Invoke)
    def roll_first(self, step: Invoke, proceed: Proceed) -> None:
        w, owner = self.w, step.roles.owner
        item = w.maybe(owner, Item)
        who = (item.holder or step.roles.actor) if item else owner if w.has(owner, Mind) else None
        if who is None or not alive(w, who):
            proceed()
            return
        unseen = who not in w.state.party and who not in w.state.in_sight
        works = tested(w, who, self._score(who), secret=unseen, purpose="to work the magic")
        self.say(f"The magic {'answers' if works else 'fails'} {the(w, who)}.", who=who, secret=unseen)
        if works:
            proceed()

    def revise(self, possible: Possible) -> Possible | None:
        w, option = self.w, possible.option
        hero, item = option.action.hero, option.action.target
        entry = oddment(w, item) if item and option.action.verb == "use_item" else None
        if not (hero and entry) or is_unidentified(w, entry):
            return possible
        first = next((effect for effect in entry.do if not is_inert(effect)), None)
        if not isinstance(first, Power) or first.if_:
            return possible
        odds = w.rules.chance(terms_for(w, hero, self._score(hero)))
        return possible._replace(option=replace(option, odds=odds))

    def _score(self, who: int) -> str:
        return "magic" if nature(self.w, who).magic else "skill"
