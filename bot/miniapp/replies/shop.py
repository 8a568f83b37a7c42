"""The shop."""

from contextlib import suppress

from typing_extensions import TypedDict

from bot.core.money.shop import PREMIUM_DAYS, PREMIUM_PRICE, Item
from bot.core.refusals import Refused
from bot.locales import Locale
from bot.miniapp.replies.asker import Asker
from bot.wording.names import name_of
from bot.wording.shop import NAMES, SHELVES, WON
from engine.scoring.collectibles import COLLECTIBLES, Shelf


class Ware(TypedDict):
    name: str
    title: str
    signs: tuple[str, ...]
    price: int | None
    won_by: str | None
    """How to get one that has no price."""
    owned: bool
    equipped: bool


class Wares(TypedDict):
    shelf: Shelf
    title: str
    about: str
    items: list[Ware]


class Premium(TypedDict):
    active: bool
    until: int
    """The request to extend it repeats this, so that a double tap pays once."""
    offer: str
    price: int


class CoinPack(TypedDict):
    coins: int
    stars: int


class Shop(TypedDict):
    name: str
    """The viewer's, without their frame."""
    shelves: list[Wares]
    premium: Premium
    packs: list[CoinPack]


async def shop(asker: Asker) -> Shop:
    _, money = asker.locale, asker.core.money
    page, packs = await money.shop.page(asker.viewer), list[CoinPack]()
    with suppress(Refused):  # coins are not on sale
        packs = [{"coins": c, "stars": stars} for c, stars in money.payments.packs(asker.viewer)]
    return {
        "name": name_of(_, page.player.public._replace(frame="plain", premium=False)),
        "shelves": [
            {
                "shelf": shelf,
                "title": _(title),
                "about": _(about),
                "items": [_ware(_, item) for item in page.items.values() if item.shelf is shelf],
            }
            for shelf, (title, about) in SHELVES.items()
        ],
        "premium": {
            "active": page.player.premium,
            "until": int(page.player.premium_until or 0),
            "offer": _.plural("Add {n} day", "Add {n} days", PREMIUM_DAYS),
            "price": PREMIUM_PRICE.coins,
        },
        "packs": packs,
    }


def _ware(_: Locale, item: Item) -> Ware:
    price = item.price
    return {
        "name": item.name,
        "title": _(NAMES[item.name]),
        "signs": COLLECTIBLES[item.name].signs,
        "price": price if isinstance(price, int) else None,
        "won_by": None if isinstance(price, int) else _(WON[price]),
        "owned": item.owned,
        "equipped": item.equipped,
    }
