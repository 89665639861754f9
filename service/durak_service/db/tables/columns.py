"""The types and kinds of column that the tables share."""

from typing import Any

from sqlalchemy import (
    Boolean,
    Column,
    DateTime,
    Index,
    Integer,
    MetaData,
    Text,
    func,
    text,
)

metadata = MetaData(
    naming_convention={
        "pk": "%(table_name)s_pk",
        "fk": "%(table_name)s_%(column_0_name)s_fk",
    }
)

# Ids are only ever compared for equality or paging, and bytes compare fastest.
Id = Text(collation="C")
Timestamp = DateTime(timezone=True)


def required(name: str, kind: Any, *args: Any, **options: Any) -> Column[Any]:
    return Column(name, kind, *args, nullable=False, **options)


def created_at() -> Column[Any]:
    return required("created_at", Timestamp, server_default=func.now())


def switch(name: str) -> Column[Any]:
    return required(name, Boolean, server_default="false")


def counter(name: str) -> Column[Any]:
    return required(name, Integer, server_default="0")


def partial_index(name: str, *columns: str, where: str, unique: bool = False) -> Index:
    return Index(name, *columns, postgresql_where=text(where), unique=unique)
