"""The solver's findings, put for people: hints, reviews and lessons. It never sees hidden mines."""
