"""The results so far of a soak that takes hours, kept in a file so that it can be stopped and taken up."""

import json
from collections import Counter
from dataclasses import asdict
from pathlib import Path

from tools.soak.games import SoakGame, SoakResult


class ProgressFile:
    """The results so far, as one line of JSON for each game. With no path, nothing is kept."""

    def __init__(self, path: Path | None) -> None:
        self._path = path
        lines = path.read_text(encoding="utf-8").splitlines() if path and path.exists() else []
        self.results = {result.draw: result for result in map(_read, lines)}

    def passed(self, draw: SoakGame) -> bool:
        return draw in self.results and not self.results[draw].fault

    def add(self, result: SoakResult) -> None:
        self.results[result.draw] = result
        if self._path:
            line = json.dumps({**vars(result), "draw": asdict(result.draw)})
            with self._path.open("a", encoding="utf-8") as file:
                file.write(f"{line}\n")


def _read(line: str) -> SoakResult:
    fields = json.loads(line)
    return SoakResult(**{**fields, "draw": SoakGame(**fields["draw"]), "fired": Counter(fields["fired"])})
