"""The Flask application: routes, storage and live updates."""
