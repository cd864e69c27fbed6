"""The coach's routes: each reads a question, has the pool answer it, and sends that back."""
