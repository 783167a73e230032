"""Tables with their set-up, actions and chat, and the server's heartbeat."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _table_id() -> sa.Column[str]:
    return sa.Column("table_id", sa.String, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


def upgrade() -> None:
    op.create_table(
        "tables",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("status", sa.String, nullable=False),
        sa.Column("game", sa.String, nullable=False),
        sa.Column("document", sa.JSON, nullable=False),
        sa.Column("length", sa.Integer, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("updated_at", sa.Double, nullable=False),
    )
    op.create_index("tables_by_status", "tables", ["status", "updated_at"])
    op.create_index("tables_by_update", "tables", ["updated_at"])
    op.create_table("setups", _table_id(), sa.Column("setup", sa.JSON, nullable=False))
    op.create_table(
        "actions",
        _table_id(),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("notation", sa.String, nullable=False),
        sa.Column("note", sa.JSON),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "chat",
        _table_id(),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("message", sa.JSON, nullable=False),
    )
    heartbeat = op.create_table(
        "heartbeat",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("beat_at", sa.Double),
    )
    op.bulk_insert(heartbeat, [{"id": 1}])
