"""What `gamenight serve` puts round the Flask app: sockets, live streams and processes."""
