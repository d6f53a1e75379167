"""Alembic runs this. The connection comes from `migrate.py`, locked and in a transaction."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], transactional_ddl=True)
context.run_migrations()
