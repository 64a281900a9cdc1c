"""Every ruleset, by id."""

from game.rules.aff import Aff
from game.rules.gamebook import Classic, Ildior
from game.rules.ruleset import Ruleset

RULESETS: dict[str, Ruleset] = {"aff": Aff(), "classic": Classic(), "ildior": Ildior()}
