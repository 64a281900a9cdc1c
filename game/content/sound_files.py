"""Reads sound files with libsndfile. It is slow to import, so this module is imported where it is used."""

import soundfile

_UNSTATED = 2**63 - 1


class SoundReader(soundfile.SoundFile):  # type: ignore[misc]
    """Reads from start to end. soundfile would seek after each block, which fails with no stated length."""

    def seekable(self) -> bool:
        return False

    @property
    def stated_frames(self) -> int | None:
        """Returns the length that the header states, or None, as for a FLAC written to a pipe."""
        return None if self.frames == _UNSTATED else int(self.frames)
