"""The tool that measures each house rule's effect finds one that is planted."""

from random import Random

from tools.house_effects import RuleTrial, effects, trial


def test_a_planted_effect_is_found_and_an_absent_one_is_not():
    coin, trials = Random(1), []
    for n in range(4000):
        hero, base = [("weak", 0.3), ("strong", 0.7)][n % 2]
        on = {id: 1 for id in ("kind", "idle") if coin.random() < 0.5}
        trials.append(RuleTrial(hero, "won" if coin.random() < base + 0.2 * ("kind" in on) else "lost", on))
    found = effects(trials, ["kind", "idle"])
    assert abs(found["kind"].change - 0.2) < found["kind"].margin < 0.03
    assert abs(found["idle"].change) < found["idle"].margin > 0.02


def test_a_trial_counts_only_the_rules_that_mean_something_under_its_ruleset():
    played = trial(6)
    assert played.hero == "adventurer" and played.result in ("won", "lost")
    assert played.fired and not {"sweep", "two_weapons", "damage_variable"} & played.fired.keys()
