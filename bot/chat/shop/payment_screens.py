"""Buying coins for Telegram Stars."""

from aiogram.filters.callback_data import CallbackData

from bot.chat.help.privacy_screens import terms_text
from bot.chat.ui.buttons import Number, Page
from bot.chat.ui.keyboards import back
from bot.chat.ui.screen import Button, Invoice, Screen
from bot.chat.ui.text import bold, lines, paragraphs
from bot.core.money.payments import Pack
from bot.core.people import Player
from bot.locales import Locale
from bot.wording.money import COIN, amount
from bot.wording.privacy import contact_line, payment_help
from bot.wording.shop import COINS_BUY


class OpenCoins(CallbackData, prefix="coins"):
    agreed: bool


class BuyCoins(CallbackData, prefix="pack"):
    coins: Number
    stars: Number


def terms_first(_: Locale, contact: str) -> Screen:
    agree = Button(_("I accept the terms"), OpenCoins(agreed=True), "success")
    return Screen(terms_text(_, contact), [[agree], [back(_, Page.SHOP)]])


def packs_screen(_: Locale, packs: tuple[Pack, ...]) -> Screen:
    def button(pack: Pack) -> Button:
        price = _.plural("{n} Star", "{n} Stars", pack.stars)
        return Button(f"{amount(_, pack.coins, COIN)} · {price}", BuyCoins(**pack._asdict()))

    return Screen(
        lines(bold(_("Buy coins")), _(COINS_BUY)),
        [*([button(pack)] for pack in packs), [back(_, Page.SHOP)]],
    )


def invoice(_: Locale, pack: Pack, payload: str) -> Screen:
    title = _.plural("{n} coin", "{n} coins", pack.coins)
    description = lines(_(COINS_BUY))
    return Screen(description, invoice=Invoice(title, payload, pack.stars))


def pay_support(_: Locale, player: Player, contact: str) -> Screen:
    return Screen(paragraphs(payment_help(_, player), contact_line(_, contact)), [[back(_)]])
