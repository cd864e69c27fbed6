"""What cells, numbers and lists are called. These are values for the other messages."""

COUNTS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")
LIST = "{others} and {last}"
MORE = "{count} more"

ROW, ROWS = "row {first}", "rows {first} to {last}"
COLUMN, COLUMNS = "column {first}", "columns {first} to {last}"
AREA = "{rows}, {columns}"

NUMBER = "the {number}"
NUMBER_AT = "the {number} at {place}"
NUMBER_MIDDLE = "the middle {number}"
NUMBER_ENDS = (
    ("the upper {number}", "the lower {number}"),
    ("the left {number}", "the right {number}"),
)
"""The first and the last of equal numbers: by row, then by column."""
