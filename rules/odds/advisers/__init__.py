"""One adviser for each game, named as its referee is. See `coach` for what one provides."""
