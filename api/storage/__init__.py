"""Tables on disk: SQLite or PostgreSQL, through one set of statements."""
