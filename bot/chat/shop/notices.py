"""The wording of notices about purchases."""

from bot.chat.delivery.notices import NoticeSender, Reader
from bot.chat.shop import payment_screens, screens
from bot.chat.ui.screen import Screen
from bot.core.money.notices import Paid, PremiumEnded
from bot.locales import Locale


def register(notices: NoticeSender) -> None:
    @notices.words(PremiumEnded)
    async def premium_ended(_: Locale, notice: PremiumEnded, reader: Reader) -> Screen:
        return screens.premium_ended(_)

    @notices.words(Paid)
    async def paid(_: Locale, notice: Paid, reader: Reader) -> Screen:
        return payment_screens.receipt(_, notice)
