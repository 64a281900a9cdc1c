"""Every ruleset, by id."""

from game.rules.aff import Aff
from game.rules.ruleset import Ruleset

RULESETS: dict[str, Ruleset] = {"aff": Aff()}
