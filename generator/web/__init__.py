"""Rule cards for the web, and the static site. Nothing here knows HTTP."""
