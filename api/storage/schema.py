"""The database as the latest migration leaves it."""

from sqlalchemy import BigInteger, Column, ForeignKey, Integer, MetaData, String, Table, Text

metadata = MetaData()

tables = Table(
    "tables",
    metadata,
    Column("code", String(16), primary_key=True),
    Column("night", String(16), nullable=False, index=True),  # the code of its first game
    Column("number", Integer, nullable=False),  # its place in the night, from 1
    Column("version", Integer, nullable=False),
    Column("changed_at", BigInteger, nullable=False),  # microseconds since 1970
    Column("setup", Text, nullable=False),
    Column("roster", Text, nullable=False),
    Column("outcome", Text, nullable=False),
)

events = Table(
    "events",
    metadata,
    Column("code", String(16), ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True),
    Column("version", Integer, primary_key=True, autoincrement=False),
    Column("event", Text, nullable=False),
    # For a request with an id: a hash of its key and id, and one of its body.
    Column("request_id", String(32)),
    Column("request_body", String(32)),
    sqlite_with_rowid=False,
)

# One row, which the health check writes to find out whether a move could be saved.
health = Table("health", metadata, Column("checked_at", BigInteger, nullable=False))
