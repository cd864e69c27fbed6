"""The tables as the migrations leave them. Times are in milliseconds since 1970.

Every row about a player hangs from `profiles` by a cascade, so that deleting one leaves nothing.
"""

from sqlalchemy import BigInteger, Column, ForeignKey, LargeBinary, MetaData, Table, Text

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
