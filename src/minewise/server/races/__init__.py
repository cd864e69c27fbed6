"""Carries commands from sockets to the log, and views from the fold back to sockets."""
