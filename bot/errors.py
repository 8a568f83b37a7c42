"""Faults that only the operator can mend."""


class OperatorError(Exception):
    """Ends the command with its message as one line, and a non-zero exit."""
