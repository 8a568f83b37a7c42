"""Errors that only the operator can fix."""


class OperatorError(Exception):
    """Ends the command with its message as one line, and a non-zero exit."""
