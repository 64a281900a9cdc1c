"""Games in which a hero has one of the core pack's talents or spells."""

from tests.support.game_driver import scene


def arena(plan, own, *, hero="fighter", party="adept", items="", **more):
    """Starts a game whose `adept` has `own`, as spells if they extend the mage. An `m` winds up a jet."""
    field = "spells" if hero == "mage" else "abilities"
    gear = f", items: [{items}]" if items else ""
    yaml = f"""
        abilities: {{jet: {{name: Jet, shape: line, wind_up: 1, do: [{{damage: 4}}]}}}}
        monsters: {{ogress: {{extends: post, name: Ogress, abilities: [jet]}}}}
        heroes: {{adept: {{extends: {hero}, name: Adept, traits: [adept], {field}: [{own}]{gear}}}}}
    """
    return scene(plan, party, legend={"m": {"class": "monster", "monster": "ogress"}}, yaml=yaml, **more)


def take(table, id, dx=None, dy=0, *, dice=None):
    """Orders an ability or a spell: aimed at a cell if one is given, or else at its first target."""
    option = next(iter(table.offers("ability", what=id)), None) or table.option("cast", what=id)
    return table.apply(option if dx is None else option.at(table.hero().pos.shifted(dx, dy)), dice)


def foes(table):
    """Returns the STAMINA of each post, in the order of the plan."""
    return [figure.stamina.now for figure in table.figures("post")]
