"""Carries commands from sockets to the log, and news from the fold back to sockets."""
