"""Every sentence that the coach says of a position or a move, by name.

A message is one or more whole sentences, with `{values}` for `str.format`. Code chooses a message
and fills it in, and may put one after another, but never edits one. The guide's prose is in
`lessons`.
"""
