import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

PROJECT = Path(__file__).parents[2]


def test_the_wheel_carries_its_content_and_plays_from_any_folder(tmp_path):
    (wheel,) = WheelBuilder(str(PROJECT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        assert {name.split("/")[0].split("-")[0] for name in archive.namelist()} == {"game", "lanternfall"}
        data = {name.removeprefix("game/_data/") for name in archive.namelist() if "/_data/" in name}
        sources = (path for folder in ("assets", "maps") for path in (PROJECT / folder).rglob("*.*"))
        assert {
            path.relative_to(PROJECT).as_posix() for path in sources if path.suffix != ".tiled-session"
        } == data
        archive.extractall(tmp_path / "site")
    script = "import game.cli, game.content.paths as p; print(p.ASSETS); game.cli.main()"
    run = subprocess.run(
        [sys.executable, "-c", script, "sim", "well", "--runs", "1", "--party", "dwarf", "--json"],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": str(tmp_path / "site")},
        capture_output=True,
        text=True,
    )
    assets, report = run.stdout.splitlines()
    assert Path(assets).is_relative_to(tmp_path / "site")
    assert json.loads(report)["errors"] == 0
    assert json.loads(report)["areas"]["3 Guard room"] == 1
