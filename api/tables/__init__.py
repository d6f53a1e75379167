"""Tables as a server keeps them: codes, keys, retries, nights and exports. No Flask here."""
