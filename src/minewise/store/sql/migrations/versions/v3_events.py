"""Each profile's log of events, and the pushes that wrote it."""

from alembic import op
from sqlalchemy import BigInteger, Column, ForeignKey, LargeBinary, Text

revision = "3"
down_revision = "2"


def _owner() -> Column[int]:
    reference = ForeignKey("profiles.id", ondelete="CASCADE")
    return Column("profile", BigInteger, reference, primary_key=True)


def upgrade() -> None:
    op.create_table(
        "events",
        _owner(),
        Column("position", BigInteger, primary_key=True),
        Column("key", LargeBinary, nullable=False),
        Column("kind", Text, nullable=False),
        Column("data", LargeBinary, nullable=False),
        Column("replay", LargeBinary),
        Column("replay_ended", BigInteger),
    )
    op.create_index("events_by_key", "events", ["key", "profile"], unique=True)
    op.create_index("replays_by_age", "events", ["profile", "replay_ended"])
    op.create_table(
        "pushes",
        _owner(),
        Column("number", BigInteger, primary_key=True),
        Column("mark", BigInteger, nullable=False),
        Column("position", BigInteger, nullable=False),
        Column("events", BigInteger, nullable=False),
        Column("size", BigInteger, nullable=False),
    )
