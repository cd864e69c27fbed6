"""Processes that do the solver's work, so that the event loop never waits for it."""
