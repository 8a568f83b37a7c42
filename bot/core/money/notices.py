"""What players are told about their purchases."""

from bot.core.notices import Notice


class PremiumEnded(Notice):
    kind = "premium-ended"
    bulk = True


class Paid(Notice):
    kind = "paid"
    coins: int
    refunded: bool = False
    spent: int = 0
    """The coins that a refund could not take back."""
