"""Users' bots: each runs in a process of its own, for the arena or for a seat in a race."""
