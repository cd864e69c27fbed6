"""Fields in which one pattern is the only way on."""

ONE_TWO_ONE = """
    . . . . . . .
    * . * . * . *
    1 2 1 2 1 2 1
    0 0 0 0 0 0 0
"""
ONE_TWO = """
    . . . . . . . . .
    . * . * * . . * .
    1 1 2 2 2 1 1 1 1
    0 0 0 0 0 0 0 0 0
"""
