"""A folder of versioned JSON files, one for each thing, so that a bad one hides no other."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Generic, Literal, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from game.content.paths import home
from game.errors import Refused
from game.storage.transactions import Changes, finish_interrupted, transaction

FORMAT = 1
ID = r"^[a-z0-9][a-z0-9-]{0,63}$"
Count = Annotated[int, Field(ge=0)]
Text = Annotated[str, Field(min_length=1)]


class StoredModel(BaseModel):
    """The base of stored models. It refuses an unknown field, which writing the file again would lose."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Document(StoredModel):
    """A stored model that has a file of its own."""

    format: Literal[1] = 1
    id: str = Field(pattern=ID)  # its file's name, so never a player's own words

    @property
    def known_as(self) -> str:
        """What a message calls it."""
        return self.id

    def but(self, **changes: object) -> Self:
        """Returns a copy with these changes, or raises `Refused` if it could not be read again."""
        try:
            return self.model_validate(dict(self) | changes)
        except ValidationError as error:
            raise Refused(f"{self.known_as}’s {error.errors()[0]['loc'][0]} can go no further.") from None


M = TypeVar("M", bound=StoredModel)
D = TypeVar("D", bound=Document)


@dataclass(frozen=True)
class JsonStore(Generic[D]):
    """Keeps documents of one model in one folder. What cannot be done raises `Refused`."""

    name: str
    model: type[D]

    @property
    def folder(self) -> Path:
        return home() / self.name

    def everything(self) -> tuple[list[D], list[str]]:
        """Returns the documents that could be read, and a notice for each file that could not."""
        found, notices = [], []
        try:
            finish_interrupted()
            paths = sorted(self.folder.iterdir())
        except Refused as trouble:
            return [], [str(trouble)]
        except FileNotFoundError:
            paths = []
        except OSError as error:
            return [], [f"{self.folder} could not be read ({error.strerror})."]
        for path in paths:
            try:
                if path.suffix == ".json" and path.name[0] != "." and (document := self.get(path.stem)):
                    found.append(document)
            except Refused as trouble:
                notices.append(str(trouble))
        return found, notices

    def get(self, id: str) -> D | None:
        """Returns the document with this id, or None if there is no such file."""
        finish_interrupted()
        path = self.folder / f"{id}.json"
        try:
            return self._parse(path.read_bytes(), id)
        except FileNotFoundError:
            return None
        except OSError as error:
            trouble = f"could not be read ({error.strerror})"
        except ValueError as error:
            trouble = str(error)
        raise Refused(f"{path} {trouble}. It has been left as it is.")

    def put(self, document: D) -> None:
        with transaction() as changes:
            changes |= self.writing(document)

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Makes other running copies wait, so that what is read is still true when it is written back."""
        with transaction():
            self.folder.mkdir(exist_ok=True)
            yield

    def writing(self, *documents: D) -> Changes:
        """Returns the changes that store these, for a transaction. Refuses what could not be read back."""
        changes: Changes = {}
        for document in documents:
            name, text = f"{self.name}/{document.id}.json", document.model_dump_json(indent=2) + "\n"
            try:
                self._parse(text.encode(), document.id)
            except ValueError as error:
                raise Refused(f"{home() / name} was not written, as its new text {error}.") from None
            changes[name] = text
        return changes

    def removing(self, id: str) -> Changes:
        """Returns the changes that delete a document, for a transaction."""
        return {f"{self.name}/{id}.json": None} if (self.folder / f"{id}.json").exists() else {}

    def _parse(self, data: bytes, id: str) -> D:
        try:
            fields = json.loads(data)
        except (ValueError, RecursionError):
            raise ValueError("is damaged (it is not whole JSON)") from None
        format = fields.get("format") if isinstance(fields, dict) else None
        if not isinstance(format, int):
            raise ValueError("is damaged (it names no format)")
        document = validated(self.model, fields)
        if document.id != id:
            raise ValueError(f"has been renamed or copied (it must be called {document.id}.json)")
        return document


def validated(model: type[M], fields: dict[str, object]) -> M:
    """Builds a model from a file's JSON. Raises `ValueError`, with words to follow the file's name."""
    if isinstance(format := fields.get("format"), int) and format > FORMAT:
        raise ValueError(f"needs a newer Lanternfall (it is format {format}, and this reads {FORMAT})")
    try:
        return model.model_validate_json(json.dumps(fields))
    except ValidationError as error:
        fault = error.errors()[0]
        raise ValueError(f"is damaged ({'.'.join(map(str, fault['loc']))}: {fault['msg']})") from None
