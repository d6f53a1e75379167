"""Rule data to paper: pieces, imposition and the PDF."""
