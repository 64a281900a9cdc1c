"""The rules core: dice, tests, blows, rulesets and exact odds, as pure functions over frozen values."""
