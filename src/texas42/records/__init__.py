"""The `.42` record: text to games and back. `notation` reads how people write things."""

from texas42.records import notation
from texas42.records.errors import RecordError
from texas42.records.reader import parse, read
from texas42.records.record import Record
from texas42.records.text import MAX_BYTES, decode
from texas42.records.writer import write

__all__ = ["MAX_BYTES", "Record", "RecordError", "decode", "notation", "parse", "read", "write"]
