"""A throwing weapon that is always on sale, and always comes back."""

from game.content.catalogue import Content
from game.content.definitions.gear import Weapon
from game.content.definitions.shops import Ware
from game.engine.house_rules.base import Proceed, wraps
from game.engine.house_rules.shop import Shopkeeping
from game.engine.model.steps.combat import Shoot
from game.engine.queries.names import common, the
from game.engine.queries.roll_modifiers import skill_terms
from game.engine.queries.weapons import weapon
from game.rules.rolls import sum_of


class Boomerangs(Shopkeeping):
    id = "boomerangs"

    @classmethod
    def wares(cls, content: Content, people: str, new: bool, stock: list[Ware]) -> list[Ware]:
        entry = content.house_rules[cls.id]
        kinds = (kind for kind in entry.words.get("weapons", ()) if kind in content.weapons)
        return [
            *stock,
            *(Ware.model_construct(item=kind, count=1, price=entry.numbers["price"]) for kind in kinds),
        ]

    def range(self, who: int, weapon: Weapon, usual: int) -> int:
        return (
            sum_of(skill_terms(self.w, who)) * self.numbers["range_percent"] // 100
            if self._is_one(weapon)
            else usual
        )

    @wraps(Shoot)
    def come_back(self, step: Shoot, proceed: Proceed) -> None:
        w, told = self.w, len(self.w.events)
        proceed()
        shot = next((event for event in w.events[told:] if event.kind == "shot"), None)
        if shot and (thrown := weapon(w, step.who, missile=True)) and self._is_one(thrown):
            words = f"The {common(thrown.name)} whirs back to {the(w, step.who)}."
            self.say(words, "returned", who=step.who, at=shot.to, to=shot.at, what=shot.what)

    def _is_one(self, weapon: Weapon) -> bool:
        return weapon.id in self.entry.words.get("weapons", ())
