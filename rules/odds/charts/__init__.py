"""For each game that has them, its `figures(edition)` and its strategy `cards(edition)`."""
