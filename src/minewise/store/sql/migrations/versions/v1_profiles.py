"""Profiles, their devices, and the links that add a device."""

from alembic import op
from sqlalchemy import BigInteger, Column, ForeignKey, LargeBinary, Text

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "profiles",
        Column("id", BigInteger, primary_key=True, autoincrement=False),
        Column("name", Text, nullable=False),
        Column("created", BigInteger, nullable=False),
        Column("key_id", Text, nullable=False, unique=True),
        Column("key_hash", LargeBinary, nullable=False),
    )
    op.create_table(
        "devices",
        Column("id", Text, primary_key=True),
        Column("hash", LargeBinary, nullable=False),
        Column(
            "profile",
            BigInteger,
            ForeignKey("profiles.id", ondelete="CASCADE"),
            nullable=False,
            index=True,
        ),
        Column("label", Text, nullable=False),
        Column("created", BigInteger, nullable=False),
        Column("seen", BigInteger, nullable=False),
    )
    op.create_table(
        "links",
        Column("id", Text, primary_key=True),
        Column("hash", LargeBinary, nullable=False),
        Column(
            "device",
            Text,
            ForeignKey("devices.id", ondelete="CASCADE"),
            nullable=False,
            unique=True,
        ),
        Column("expires", BigInteger, nullable=False),
    )
