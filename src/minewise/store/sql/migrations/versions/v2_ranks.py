"""Ranked games, their boards, the daily field, and ratings."""

from alembic import op
from sqlalchemy import BigInteger, Column, Double, ForeignKey, Index, Integer, Text

revision = "2"
down_revision = "1"


def _owner(*, primary_key: bool = False, index: bool = False) -> Column[int]:
    reference = ForeignKey("profiles.id", ondelete="CASCADE")
    return Column(
        "profile", BigInteger, reference, nullable=False, primary_key=primary_key, index=index
    )


def upgrade() -> None:
    op.create_table(
        "open_seats",
        Column("code", Text, primary_key=True),
        Column("player", Text, primary_key=True),
        _owner(index=True),
        Column("due", BigInteger, nullable=False, index=True),
    )
    op.create_table(
        "ranked_games",
        Column("id", Text, primary_key=True),
        _owner(),
        Column("field", Text, nullable=False),
        Column("time_ms", Integer, nullable=False),
        Column("ended", BigInteger, nullable=False),
        Column("bbbv", Integer, nullable=False),
        Column("review", Text, nullable=False),
        Index("ix_ranked_games_fastest", "profile", "field", "time_ms"),
    )
    op.create_table(
        "entries",
        _owner(primary_key=True),
        Column("board", Text, primary_key=True),
        Column("time_ms", Integer, nullable=False),
        Column("ended", BigInteger, nullable=False),
        Column("game", Text, nullable=False),
        Index("ix_entries_order", "board", "time_ms", "ended", "profile"),
    )
    op.create_table(
        "entry_counts",
        Column("board", Text, primary_key=True),
        Column("shift", Integer, primary_key=True),
        Column("bucket", Integer, primary_key=True),
        Column("players", Integer, nullable=False),
    )
    op.create_table(
        "daily_fields",
        Column("day", Integer, primary_key=True, autoincrement=False),
        Column("field", Text, nullable=False),
    )
    op.create_table(
        "daily_tries",
        _owner(primary_key=True),
        Column("day", Integer, primary_key=True),
        Column("code", Text, nullable=False),
    )
    op.create_table(
        "ratings",
        _owner(primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("race", Text, nullable=False),
        Column("ended", BigInteger, nullable=False),
        Column("outcome", Text, nullable=False),
        Column("value", Double, nullable=False),
        Column("deviation", Double, nullable=False),
    )
