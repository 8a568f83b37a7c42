"""The buttons and commands of a hand."""

from bot.chat.hand import buttons
from bot.chat.hand.messages import TableMessages
from bot.chat.hand.table_screens import HAND_LINK, hand_is_in_private
from bot.chat.ui.buttons import Nothing
from bot.chat.updates.caller import Caller, Toast
from bot.chat.updates.filters import Routes
from bot.core.refusals import Reason, Refused
from bot.core.tables.perks import Perks
from bot.core.tables.play import Play
from bot.core.tables.stopping import Stopping
from bot.core.tables.tables import Tables
from engine import Pass, Take

routes = Routes()


@routes.tap(buttons.PlayCard)
async def play_card(caller: Caller, tap: buttons.PlayCard, play: Play) -> Toast | None:
    cheated = await play.tap_card(
        caller.player, tap.table, tap.bout, tap.card, defending=tap.defending
    )
    return _wink(caller, cheated)


@routes.tap(buttons.Pass)
async def pass_(caller: Caller, tap: buttons.Pass, play: Play) -> None:
    await play.decline(caller.player, tap.table, tap.bout, tap.seen, Pass)


@routes.tap(buttons.Take)
async def take(caller: Caller, tap: buttons.Take, play: Play) -> None:
    await play.decline(caller.player, tap.table, tap.bout, tap.seen, Take)


@routes.tap(buttons.Choose)
async def choose(caller: Caller, tap: buttons.Choose, play: Play) -> Toast | None:
    return _wink(
        caller, await play.choose(caller.player, tap.table, tap.bout, tap.card, tap.target)
    )


@routes.tap(buttons.LayAll)
async def lay_all(caller: Caller, tap: buttons.LayAll, play: Play) -> Toast | None:
    return _wink(caller, await play.lay_all(caller.player, tap.table, tap.bout, tap.rank))


@routes.tap(buttons.Challenge)
async def challenge(caller: Caller, tap: buttons.Challenge, play: Play) -> Toast:
    _, caught = (
        caller.own_locale,
        await play.challenge(caller.player, tap.table, tap.bout, tap.card),
    )
    return Toast(
        "🎯 " + _("Caught!")
        if caught
        else _("That card was fair. Now you are marked 🚩, and cannot cheat.")
    )


@routes.tap(buttons.UsePerk)
async def use_perk(caller: Caller, tap: buttons.UsePerk, perks: Perks) -> None:
    await perks.use(caller.player, tap.table, tap.bout, tap.perk)


@routes.tap(buttons.React)
async def react(caller: Caller, tap: buttons.React, perks: Perks) -> None:
    await perks.react(caller.player, tap.table, tap.index)


@routes.tap(buttons.ShowUp)
async def show_up(caller: Caller, tap: buttons.ShowUp, play: Play) -> None:
    await play.show_up(caller.player, tap.table)


@routes.tap(buttons.VoteOnStop)
async def vote(caller: Caller, tap: buttons.VoteOnStop, stopping: Stopping) -> None:
    await stopping.vote(caller.player, tap.table, agrees=tap.agrees)


@routes.tap(buttons.OpenHandMenu)
async def open_menu(caller: Caller, tap: buttons.OpenHandMenu, play: Play) -> None:
    await play.open_menu(caller.player, tap.table, tap.menu)


@routes.tap(buttons.Surrender)
async def surrender(caller: Caller, tap: buttons.Surrender, play: Play) -> None:
    await play.surrender(caller.player, tap.table)


@routes.tap(Nothing)
async def nothing(caller: Caller) -> None:
    """A gap is answered like any tap, or its spinner would keep turning."""


@routes.link(HAND_LINK)
@routes.command("hand")
async def show_hand(caller: Caller, tables: Tables, table_messages: TableMessages) -> None:
    if not (table := tables.of_player(caller.player.id)):
        raise Refused(Reason.NO_HAND)
    table_messages.bring_down(table, caller.player.id)
    if caller.in_group:
        caller.reply(hand_is_in_private(caller.locale))


def _wink(caller: Caller, cheated: bool) -> Toast | None:
    """The one place where a cheat shows."""
    _ = caller.own_locale
    return Toast("🤫 " + _("That was a cheat. Will they notice?")) if cheated else None
