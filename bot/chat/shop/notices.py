"""The wording of notices about purchases."""

from bot.chat.delivery.notices import NoticeSender, Reader
from bot.chat.ui.screen import Screen
from bot.chat.ui.text import lines
from bot.core.money.notices import Paid, PremiumEnded
from bot.locales import Locale
from bot.wording.money import COIN, amount


def register(notices: NoticeSender) -> None:
    @notices.words(PremiumEnded)
    async def premium_ended(_: Locale, notice: PremiumEnded, reader: Reader) -> Screen:
        return Screen(lines(_("Your Premium has run out. It can be renewed in the /shop.")))

    @notices.words(Paid)
    async def receipt(_: Locale, notice: Paid, reader: Reader) -> Screen:
        coins = amount(_, notice.coins, COIN)
        if not notice.refunded:
            thanks = _("Thank you! {coins} are yours to spend in the /shop.", coins=coins)
            return Screen(lines(thanks))
        taken, spent = (amount(_, n, COIN) for n in (notice.coins - notice.spent, notice.spent))
        return Screen(
            lines(
                _("Your payment for {coins} was refunded.", coins=coins),
                _("Taken back: {coins}", coins=taken) if notice.spent < notice.coins else None,
                _("Already spent, and not taken back: {coins}", coins=spent)
                if notice.spent
                else None,
            )
        )
