"""Alembic's folder. A migration is versions/NNNN_words.py, and its revision is NNNN."""
