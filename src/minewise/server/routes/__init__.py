"""What the server answers over HTTP: the site's files, and JSON."""
