"""Whose entries a pack may use: its own, the built-in ones, and those of the packs that it requires."""

from collections.abc import Iterable, Sequence

from game.content.field_types import Source
from game.content.packs.folders import GEAR, PackFolder, folder_holding
from game.content.problems import ProblemReport, Severity


class DependencyScope:
    """Reports use of a pack that is not required. Use of `played`, the adventure's, only warns."""

    def __init__(
        self, folders: Sequence[PackFolder], played: PackFolder | None, report: ProblemReport
    ) -> None:
        self._folders, self._played, self._report = folders, played, report
        self._writers: dict[str, PackFolder | None] = {}

    def writer(self, source: Source) -> PackFolder | None:
        """Returns the pack in which `source` lies, or None for a lone map, which sees everything."""
        if source.file not in self._writers:
            self._writers[source.file] = folder_holding(source, self._folders)
        return self._writers[source.file]

    def check_entry(self, section: str, id: str, source: Source) -> None:
        sections = GEAR if section in GEAR else (section,)
        owners = (
            folder for folder in self._folders for each in sections if id in folder.entries.get(each, ())
        )
        self.check(id, owners, source)

    def check(self, name: str, owners: Iterable[PackFolder], source: Source) -> None:
        """Reports `name` if the pack at `source` may use none of `owners`, the packs that have it."""
        user, unseen = self.writer(source), []
        for owner in owners:
            if user is None or owner.built_in or owner is user or owner in user.required:
                return
            unseen.append(owner)
        if user and unseen:
            owner = self._played if self._played in unseen else unseen[0]
            severity: Severity = "warning" if owner is self._played else "error"
            belongs = f"'{name}' belongs to the pack '{owner.id}', which '{user.id}' does not require"
            self._report.add(
                severity, source, f"{belongs}. Add 'requires: [{owner.id}]' to its 'pack' section"
            )
