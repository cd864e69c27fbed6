"""Taking a port, and running the application on it."""
