"""CSV for a spreadsheet, in which nothing can run as a formula."""

from __future__ import annotations

import codecs
import csv
import io
import re
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from functools import lru_cache

Row = Sequence[str | float]

MARK = codecs.BOM_UTF8
"""Without it Excel garbles accented names."""
# Some spreadsheets split at semicolons whatever the quoting, so a cell may begin after one.
_FORMULA = re.compile(r"""(^|[;,\t\r\n])(?=[\s"]*[=+\-@\uff1d\uff0b\uff0d\uff20])""")


def as_csv(rows: Iterable[Row], columns: Row) -> bytes:
    """Each row is filled out to the number of columns."""
    text = io.StringIO()
    writer = csv.writer(text)
    for row in rows:
        writer.writerow([*map(_harmless, row), *[""] * (len(columns) - len(row))])
    return text.getvalue().encode()


def when(at: float) -> str:
    return datetime.fromtimestamp(at, UTC).isoformat(" ", "minutes").removesuffix("+00:00")


@lru_cache(maxsize=256, typed=True)
def _harmless(cell: str | float) -> str | float:
    return _FORMULA.sub(r"\1'", cell) if isinstance(cell, str) else cell
