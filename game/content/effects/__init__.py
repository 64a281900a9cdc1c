"""Defines each effect of scenes, traps, spells, items and monsters: its fields, and its `Impact`.

Effects run with a cast of three. The *actor* is whoever it concerns: the hero in a scene, the
target of a spell, the other party in a monster's trigger. *self* is the owner: the feature, item,
monster or caster. The *friend* is the second hero of a choice `with` one.

`who` is one of actor, self, friend, party (the heroes at hand), best (whoever at hand is best at
this test), room (every creature in the area), or a map object's name or a monster's id.
In text, {who}, {self} and {friend} stand for their names.
"""

from importlib import import_module
from pkgutil import iter_modules

for _module in iter_modules(__path__):  # importing an effect adds it to `VERBS`
    import_module(f"{__name__}.{_module.name}")
