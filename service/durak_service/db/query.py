"""SQLAlchemy Core statements, compiled once and then run by psycopg alone.

Building or executing a statement through SQLAlchemy on each request costs more than the query.
"""

from collections import namedtuple
from collections.abc import Mapping
from functools import cached_property
from typing import Any

import orjson
from psycopg.rows import RowMaker
from sqlalchemy import (
    JSON,
    BindParameter,
    ClauseElement,
    ColumnElement,
    Table,
    TableValuedAlias,
    bindparam,
    func,
    literal_column,
)
from sqlalchemy.dialects.postgresql.psycopg import PGCompiler_psycopg, PGDialect_psycopg

Row = Any


class _Compiler(PGCompiler_psycopg):
    def visit_bindparam(self, bindparam: BindParameter[Any], *args: Any, **options: Any) -> Any:
        # Constants go into the text, where a prepared plan can match them to a partial index.
        options["literal_binds"] = not bindparam.required
        sql = super().visit_bindparam(bindparam, *args, **options)  # type: ignore[no-untyped-call]
        # psycopg gives no type to a string or a null, so each parameter names its own.
        if bindparam.required and "::" not in sql:
            return self.render_bind_cast(bindparam.type, bindparam.type, sql)  # type: ignore[no-untyped-call]
        return sql


class _Dialect(PGDialect_psycopg):
    statement_compiler = _Compiler


_DIALECT = _Dialect(paramstyle="numeric_dollar")  # type: ignore[no-untyped-call]


class Query:
    def __init__(self, statement: ClauseElement) -> None:
        self._statement = statement

    @cached_property
    def _compiled(self) -> Any:
        """When it is first run, since no process runs more than a part of them."""
        return self._statement.compile(dialect=_DIALECT)

    @cached_property
    def sql(self) -> bytes:
        return str(self._compiled.string).encode()

    @cached_property
    def _row(self) -> RowMaker[Row]:
        columns = [column.key for column in getattr(self._statement, "exported_columns", ())]
        row: Any = namedtuple("row", columns, rename=True)  # type: ignore[misc]
        make: RowMaker[Row] = row._make
        return make

    def rows(self, cursor: object) -> RowMaker[Row]:
        """A row factory for psycopg, which need not read the columns' names anew each time."""
        return self._row

    def arguments(self, values: Mapping[str, Any]) -> list[Any]:
        return [values[name] for name in self._compiled.positiontup]


def param(column: ColumnElement[Any], name: str | None = None) -> BindParameter[Any]:
    """A parameter with the type of `column`, and by default its name."""
    return bindparam(name or column.key, type_=column.type)


def rows_for(table: Table, name: str) -> TableValuedAlias:
    """A parameter that holds rows of this table, as a JSON list of objects."""
    shape = literal_column(f"NULL::{table.name}", JSON)
    rows = func.json_populate_recordset(shape, bindparam(name, type_=JSON))
    return rows.table_valued(*table.c.keys())


def as_json(data: object) -> str:
    return orjson.dumps(data).decode()
