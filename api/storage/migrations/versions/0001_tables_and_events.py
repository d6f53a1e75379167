"""Tables, their events, and the health check's row."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "tables",
        sa.Column("code", sa.String(16), primary_key=True),
        sa.Column("night", sa.String(16), nullable=False, index=True),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("changed_at", sa.BigInteger, nullable=False),
        sa.Column("setup", sa.Text, nullable=False),
        sa.Column("roster", sa.Text, nullable=False),
        sa.Column("outcome", sa.Text, nullable=False),
    )
    table_code = sa.ForeignKey("tables.code", ondelete="CASCADE")
    op.create_table(
        "events",
        sa.Column("code", sa.String(16), table_code, primary_key=True),
        sa.Column("version", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("event", sa.Text, nullable=False),
        sa.Column("request_id", sa.String(32)),
        sa.Column("request_body", sa.String(32)),
        sqlite_with_rowid=False,
    )
    health = op.create_table("health", sa.Column("checked_at", sa.BigInteger, nullable=False))
    op.bulk_insert(health, [{"checked_at": 0}])
