"""What must last, in SQLite or PostgreSQL: profiles, their events, and ranks.

One set of queries serves both. Each is a function of a connection, and of the time if it needs one.
`Database` runs it in a transaction.
"""
