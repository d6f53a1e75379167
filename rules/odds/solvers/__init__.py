"""The arithmetic: exact values of positions, with no words and no tables of players."""
