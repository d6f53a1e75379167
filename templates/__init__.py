"""Jinja pages, with their CSS and JavaScript in static/."""
