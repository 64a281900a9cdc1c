"""Something that a hero or a company owns."""

from pydantic import Field

from game.storage.json_store import StoredModel, Text


class Belonging(StoredModel):
    """Gear or an ability. Its name is kept for when its pack is not loaded."""

    pack: str
    id: Text
    name: Text
    count: int = Field(default=1, ge=1)

    @property
    def key(self) -> tuple[str, str]:
        return self.pack, self.id

    def __str__(self) -> str:
        return self.name if self.count == 1 else f"{self.name} ×{self.count}"
