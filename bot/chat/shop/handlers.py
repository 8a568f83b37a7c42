"""/shop and /paysupport."""

from bot.chat.hand.messages import TableMessages
from bot.chat.shop import payment_screens, screens
from bot.chat.shop.payment_screens import BuyCoins, OpenCoins
from bot.chat.ui.buttons import Page
from bot.chat.updates.caller import Caller
from bot.chat.updates.filters import Routes
from bot.core.moderation.accounts import Accounts
from bot.core.money.payments import Pack, Payments
from bot.core.money.shop import Shop
from bot.core.people.players import Players
from bot.core.refusals import Reason, Refused

routes = Routes()


@routes.page(Page.SHOP)
async def show_shop(caller: Caller, shop: Shop, payments: Payments) -> None:
    caller.show(
        screens.shop_screen(
            caller.locale, await shop.customer(caller.player.id), sells_coins=payments.on
        )
    )


@routes.private_tap(screens.OpenShelf)
async def show_shelf(caller: Caller, tap: screens.OpenShelf, shop: Shop) -> None:
    caller.show(
        screens.shelf_screen(caller.locale, await shop.customer(caller.player.id), tap.shelf)
    )


@routes.private_tap(screens.Preview)
async def preview(caller: Caller, tap: screens.Preview, shop: Shop) -> None:
    caller.show(
        screens.preview_screen(caller.locale, await shop.customer(caller.player.id), tap.name)
    )


@routes.private_tap(screens.Equip)
async def equip(
    caller: Caller, tap: screens.Equip, shop: Shop, table_messages: TableMessages
) -> None:
    await shop.equip(caller.player.id, tap.name, buying=tap.buying)
    table_messages.redraw_chat(caller.chat)
    await preview(caller, screens.Preview(name=tap.name), shop)


@routes.page(Page.PREMIUM, command=False)
async def show_premium(caller: Caller, shop: Shop) -> None:
    caller.show(screens.premium_screen(caller.locale, await shop.customer(caller.player.id)))


@routes.private_tap(screens.BuyPremium)
async def buy_premium(caller: Caller, tap: screens.BuyPremium, shop: Shop) -> None:
    await shop.buy_premium(caller.player.id, tap.until)
    await show_premium(caller, shop)


@routes.private_tap(OpenCoins)
async def show_coins(
    caller: Caller, tap: OpenCoins, payments: Payments, accounts: Accounts, players: Players
) -> None:
    players.check_not_banned(caller.player)
    if not payments.on:
        raise Refused(Reason.NO_PAYMENTS)
    _ = caller.locale
    caller.show(
        payment_screens.packs_screen(_)
        if tap.agreed
        else payment_screens.terms_first(_, accounts.contact)
    )


@routes.private_tap(BuyCoins)
async def send_invoice(caller: Caller, tap: BuyCoins, payments: Payments, players: Players) -> None:
    players.check_not_banned(caller.player)
    pack = payments.on_sale(Pack(tap.coins, tap.stars).payload, tap.stars)
    caller.reply(payment_screens.invoice(caller.locale, pack))


@routes.page(Page.PAY_SUPPORT)
async def pay_support(caller: Caller, accounts: Accounts) -> None:
    caller.show(payment_screens.pay_support(caller.locale, caller.player, accounts.contact))
