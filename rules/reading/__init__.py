"""Readers for the files people bring: their own games and lists of names."""
