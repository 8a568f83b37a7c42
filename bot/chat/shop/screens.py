"""/shop: collectibles with their previews, and Premium."""

from typing import Annotated

from aiogram.filters.callback_data import CallbackData
from markupsafe import Markup
from pydantic import AfterValidator

from bot.chat.picture import TablePicture
from bot.chat.shop.payment_screens import OpenCoins
from bot.chat.ui.buttons import Number, Page
from bot.chat.ui.keyboards import back, page_button, ticked
from bot.chat.ui.screen import Button, Photo, Screen
from bot.chat.ui.text import bold, lines, moment, paragraphs, spaced
from bot.core.money.shop import PREMIUM_DAYS, PREMIUM_PRICE, Item, ShopPage
from bot.locales import Locale
from bot.wording.money import COIN, amount, priced
from bot.wording.names import PREMIUM, name_of
from bot.wording.shop import NAMES, SHELVES, WON
from engine.scoring.collectibles import COLLECTIBLES, Shelf


def _known(name: str) -> str:
    if name not in COLLECTIBLES:
        raise ValueError("no such collectible")
    return name


class OpenShelf(CallbackData, prefix="shelf"):
    shelf: Shelf


class Preview(CallbackData, prefix="look"):
    name: Annotated[str, AfterValidator(_known)]


class Equip(CallbackData, prefix="equip"):
    name: str
    buying: bool


class BuyPremium(CallbackData, prefix="premium"):
    until: Number


def shop_screen(_: Locale, shop: ShopPage) -> Screen:
    return Screen(
        paragraphs(
            lines(bold("🛍 " + _("Shop")), _balance(_, shop)),
            _("Coins come from the daily /bonus, levels, achievements, seasons and tournaments."),
        ),
        [
            *(
                [Button(_(title), OpenShelf(shelf=shelf))]
                for shelf, (title, _use) in SHELVES.items()
            ),
            [page_button(f"{PREMIUM} " + _("Premium"), Page.PREMIUM, "primary")],
            [Button(f"{COIN} " + _("Buy coins"), OpenCoins(agreed=False))]
            if shop.sells_coins
            else [],
            [back(_)],
        ],
    )


def shelf_screen(_: Locale, shop: ShopPage, shelf: Shelf) -> Screen:
    def button(item: Item) -> Button:
        name, price = item.name, item.price
        label = f"{COLLECTIBLES[name].signs[0]} {_(NAMES[name])}".strip()
        if item.owned:
            label = ticked(label, item.equipped)
        else:
            label = priced(_, label, price) if isinstance(price, int) else f"{label} · 🔒"
        return Button(label, Preview(name=name))

    title, use = SHELVES[shelf]
    return Screen(
        lines(bold(_(title)), _(use), _balance(_, shop)),
        [
            *([button(item)] for item in shop.items.values() if item.shelf is shelf),
            [back(_, Page.SHOP)],
        ],
    )


def preview_screen(_: Locale, shop: ShopPage, item: Item) -> Screen:
    name, shelf, price, owned, equipped = item
    status, offer = _balance(_, shop), []
    if equipped:
        status = "✓ " + _("In use.")
    elif owned:
        offer = [Button(_("Equip"), Equip(name=name, buying=False), "success")]
    elif isinstance(price, int):
        offer = [Button(priced(_, _("Buy"), price), Equip(name=name, buying=True), "success")]
    else:
        status = "🔒 " + _(WON[price])
    text = paragraphs(lines(bold(_(NAMES[name])), _sample(_, shop, name)), status)
    photo = Photo(TablePicture.sample(name), text) if shelf is Shelf.THEMES else None
    return Screen(text, [offer, [back(_, OpenShelf(shelf=shelf))]], photo)


def premium_screen(_: Locale, shop: ShopPage) -> Screen:
    until = shop.player.premium_until
    label = _.plural("Add {n} day", "Add {n} days", PREMIUM_DAYS)
    buy = Button(
        priced(_, label, PREMIUM_PRICE.coins), BuyPremium(until=int(until or 0)), "success"
    )
    return Screen(
        paragraphs(
            lines(
                bold(f"{PREMIUM} " + _("Premium")),
                _("Free perks at every table, twice the daily coins, and a mark by your name."),
            ),
            _("Yours until {when}", when=moment(_, until))
            if until and shop.player.premium
            else None,
            _balance(_, shop),
        ),
        [[buy], [back(_, Page.SHOP)]],
    )


def _sample(_: Locale, shop: ShopPage, name: str) -> Markup:
    shelf, _price, signs = COLLECTIBLES[name]
    if shelf is Shelf.FRAMES:
        return lines(name_of(_, shop.player.preferring(frame=name)))
    if shelf is Shelf.REACTIONS:
        return spaced(*signs)
    return spaced("⚔️", name_of(_, shop.player), bold("6"), *signs)


def _balance(_: Locale, shop: ShopPage) -> str:
    return _("You have {coins}.", coins=amount(_, shop.coins, COIN))
