"""What every route shares: auth, parsing, problems, paging and the spec."""

HANG_UP = "durak.hang_up"
"""Set in the WSGI environment when unread input makes the connection unfit for reuse."""
