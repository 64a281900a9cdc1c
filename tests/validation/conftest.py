import json

import pytest

from game.cli import main


@pytest.fixture
def check(capsys):
    """Runs `check --json`. What it printed, with its messages also sorted into `errors` and `warnings`."""

    def run(adventure, *mods):
        status = main(["check", str(adventure), *(f"--mod={mod}" for mod in mods), "--json"])
        found = json.loads(capsys.readouterr().out)
        for severity in ("error", "warning"):
            found[f"{severity}s"] = [
                each["message"] for each in found["problems"] if each["severity"] == severity
            ]
        assert status == bool(found["errors"])
        return found

    return run
