"""A group's championship: a table of skill over a month, or between an admin's dates."""
