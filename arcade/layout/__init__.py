"""A view says what is on the screen, and the layout says where.

    column(row(optional(surfer, CREATURE), display), words("Too low"), number_line)

Each part knows the least and the most room that it can use. A screen starts in its plainest form,
and takes each richer one that the window has room for.
"""
