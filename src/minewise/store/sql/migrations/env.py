"""Alembic runs this file, with the connection that `migrate` gave it."""

from alembic import context

from minewise.store.sql.migrations import VERSION_TABLE

context.configure(context.config.attributes["connection"], version_table=VERSION_TABLE)
context.run_migrations()
