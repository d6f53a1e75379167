"""Exact odds, advice and bots."""
