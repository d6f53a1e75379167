"""The gamenight command: parse, call, print."""
