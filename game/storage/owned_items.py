"""The stored form of a hero's gear, spells and talents, and of what is in a company's chest."""

from typing import Self

from pydantic import Field

from game.storage.json_store import Count, StoredModel, Text


class OwnedItem(StoredModel):
    """Some gear of one kind, or an ability. Its name is kept for when its pack is not loaded."""

    pack: str
    id: Text
    name: Text
    count: int = Field(default=1, ge=1)
    uses_left: Count | None = None  # in each, if they are partly used

    @property
    def key(self) -> tuple[str, str]:
        return self.pack, self.id

    @property
    def stack_key(self) -> tuple[str | int, ...]:
        """What two of these share if they can be counted together: their kind, and the uses left."""
        return self.key if self.uses_left is None else (*self.key, self.uses_left)

    def with_count(self, count: int) -> Self:
        return self.model_copy(update={"count": count})

    def __str__(self) -> str:
        name = self.name if self.uses_left is None else f"{self.name} ({self.uses_left} left)"
        return name if self.count == 1 else f"{name} ×{self.count}"
