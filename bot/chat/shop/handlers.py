"""/shop and /paysupport."""

from dataclasses import dataclass

from aiogram import Router

from bot.chat.shop import payment_screens, screens
from bot.chat.shop.payment_screens import BuyCoins, OpenCoins
from bot.chat.ui.buttons import Page
from bot.chat.updates.caller import Caller
from bot.chat.updates.routing import Private, add_page
from bot.core.money.payments import Pack, Payments
from bot.core.money.shop import Shop


@dataclass
class ShopHandlers:
    payments: Payments
    shop: Shop
    contact: str

    def register(self, router: Router) -> None:
        add_page(router, Page.SHOP, self.show_shop)
        add_page(router, Page.PREMIUM, self.show_premium)
        add_page(router, Page.PAY_SUPPORT, self.pay_support)

    async def show_shop(self, caller: Caller) -> None:
        caller.show(screens.shop_screen(caller.locale, await self.shop.page(caller.player)))

    async def show_shelf(self, caller: Caller, tap: Private[screens.OpenShelf]) -> None:
        shop = await self.shop.page(caller.player)
        caller.show(screens.shelf_screen(caller.locale, shop, tap.shelf))

    async def preview(self, caller: Caller, tap: Private[screens.Preview]) -> None:
        shop = await self.shop.page(caller.player)
        caller.show(screens.preview_screen(caller.locale, shop, shop.items[tap.name]))

    async def equip(self, caller: Caller, tap: Private[screens.Equip]) -> None:
        await self.shop.equip(caller.player, tap.name, buying=tap.buying)
        await self.preview(caller, screens.Preview(name=tap.name))

    async def show_premium(self, caller: Caller) -> None:
        caller.show(screens.premium_screen(caller.locale, await self.shop.page(caller.player)))

    async def buy_premium(self, caller: Caller, tap: Private[screens.BuyPremium]) -> None:
        await self.shop.buy_premium(caller.player, tap.until)
        await self.show_premium(caller)

    async def show_coins(self, caller: Caller, tap: Private[OpenCoins]) -> None:
        _, packs = caller.locale, self.payments.packs(caller.player)
        caller.show(
            payment_screens.packs_screen(_, packs)
            if tap.agreed
            else payment_screens.terms_first(_, self.contact)
        )

    async def send_invoice(self, caller: Caller, tap: Private[BuyCoins]) -> None:
        payload = await self.payments.order(caller.player, pack := Pack(tap.coins, tap.stars))
        caller.reply(payment_screens.invoice(caller.locale, pack, payload))

    async def pay_support(self, caller: Caller) -> None:
        caller.show(payment_screens.pay_support(caller.locale, caller.player, self.contact))
