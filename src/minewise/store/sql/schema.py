"""The tables as the migrations leave them. Times are in milliseconds since 1970.

Every row about a player hangs from `profiles` by a cascade, so that deleting one leaves nothing.
"""

from sqlalchemy import (
    BigInteger,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
)

metadata = MetaData()


def _owner(*, primary_key: bool = False, index: bool = False) -> Column[int]:
    reference = ForeignKey("profiles.id", ondelete="CASCADE")
    return Column(
        "profile", BigInteger, reference, nullable=False, primary_key=primary_key, index=index
    )


profiles = Table(
    "profiles",
    metadata,
    # Random, so that a database restored from a backup never gives one to somebody else.
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("name", Text, nullable=False),
    Column("created", BigInteger, nullable=False),
    Column("key_id", Text, nullable=False, unique=True),
    Column("key_hash", LargeBinary, nullable=False),
)

devices = Table(
    "devices",
    metadata,
    Column("id", Text, primary_key=True),
    Column("hash", LargeBinary, nullable=False),
    _owner(index=True),
    Column("label", Text, nullable=False),
    Column("created", BigInteger, nullable=False),
    Column("seen", BigInteger, nullable=False),
)

links = Table(
    "links",
    metadata,
    Column("id", Text, primary_key=True),
    Column("hash", LargeBinary, nullable=False),
    Column(
        "device", Text, ForeignKey("devices.id", ondelete="CASCADE"), nullable=False, unique=True
    ),
    Column("expires", BigInteger, nullable=False),
)

# A profile's seat in a race whose result has not been entered yet.
open_seats = Table(
    "open_seats",
    metadata,
    Column("code", Text, primary_key=True),
    Column("player", Text, primary_key=True),
    _owner(index=True),
    Column("due", BigInteger, nullable=False, index=True),
)

ranked_games = Table(
    "ranked_games",
    metadata,
    Column("id", Text, primary_key=True),
    _owner(),
    Column("field", Text, nullable=False),
    Column("time_ms", Integer, nullable=False),
    Column("ended", BigInteger, nullable=False),
    Column("bbbv", Integer, nullable=False),
    Column("review", Text, nullable=False),
    Index("ix_ranked_games_fastest", "profile", "field", "time_ms"),
)

# Each profile's best game on each board.
entries = Table(
    "entries",
    metadata,
    _owner(primary_key=True),
    Column("board", Text, primary_key=True),
    Column("time_ms", Integer, nullable=False),
    Column("ended", BigInteger, nullable=False),
    Column("game", Text, nullable=False),
    Index("ix_entries_order", "board", "time_ms", "ended", "profile"),
)

# How many of a board's entries have `time_ms >> shift == bucket`.
entry_counts = Table(
    "entry_counts",
    metadata,
    Column("board", Text, primary_key=True),
    Column("shift", Integer, primary_key=True),
    Column("bucket", Integer, primary_key=True),
    Column("players", Integer, nullable=False),
)

daily_fields = Table(
    "daily_fields",
    metadata,
    Column("day", Integer, primary_key=True, autoincrement=False),
    Column("field", Text, nullable=False),
)

daily_tries = Table(
    "daily_tries",
    metadata,
    _owner(primary_key=True),
    Column("day", Integer, primary_key=True),
    Column("code", Text, nullable=False),
)

# A profile's rating after each of its rated duels.
ratings = Table(
    "ratings",
    metadata,
    _owner(primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("race", Text, nullable=False),
    Column("ended", BigInteger, nullable=False),
    Column("outcome", Text, nullable=False),
    Column("value", Double, nullable=False),
    Column("deviation", Double, nullable=False),
)

events = Table(
    "events",
    metadata,
    _owner(primary_key=True),
    Column("position", BigInteger, primary_key=True),
    Column("key", LargeBinary, nullable=False),
    Column("kind", Text, nullable=False),
    Column("data", LargeBinary, nullable=False),
    # Both are null once the replay has given way.
    Column("replay", LargeBinary),
    Column("replay_ended", BigInteger),
    Index("events_by_key", "key", "profile", unique=True),
    Index("replays_by_age", "profile", "replay_ended"),
)

pushes = Table(
    "pushes",
    metadata,
    _owner(primary_key=True),
    Column("number", BigInteger, primary_key=True),
    Column("mark", BigInteger, nullable=False),
    # The log's last position and its totals, after this push.
    Column("position", BigInteger, nullable=False),
    Column("events", BigInteger, nullable=False),
    Column("size", BigInteger, nullable=False),
)
