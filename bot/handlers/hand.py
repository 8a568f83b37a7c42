"""The buttons and commands of a hand."""

from bot.delivery.spots import Spots
from bot.handlers.caller import Caller, Toast
from bot.handlers.routes import Routes
from bot.screens import taps
from bot.screens.table import HAND_LINK, hand_is_in_private
from bot.services.perks import Perks
from bot.services.play import Play
from bot.services.refusals import Reason, Refused
from bot.services.stopping import Stopping
from bot.services.tables import Tables
from engine import Pass, Take

routes = Routes()


@routes.tap(taps.PlayCard)
async def play_card(caller: Caller, tap: taps.PlayCard, play: Play) -> Toast | None:
    cheated = await play.tap_card(
        caller.player, tap.table, tap.bout, tap.card, defending=tap.defending
    )
    return _wink(caller, cheated)


@routes.tap(taps.Pass)
async def pass_(caller: Caller, tap: taps.Pass, play: Play) -> None:
    await play.decline(caller.player, tap.table, tap.bout, tap.seen, Pass)


@routes.tap(taps.Take)
async def take(caller: Caller, tap: taps.Take, play: Play) -> None:
    await play.decline(caller.player, tap.table, tap.bout, tap.seen, Take)


@routes.tap(taps.Choose)
async def choose(caller: Caller, tap: taps.Choose, play: Play) -> Toast | None:
    return _wink(
        caller, await play.choose(caller.player, tap.table, tap.bout, tap.card, tap.target)
    )


@routes.tap(taps.LayAll)
async def lay_all(caller: Caller, tap: taps.LayAll, play: Play) -> Toast | None:
    return _wink(caller, await play.lay_all(caller.player, tap.table, tap.bout, tap.rank))


@routes.tap(taps.Challenge)
async def challenge(caller: Caller, tap: taps.Challenge, play: Play) -> Toast:
    _, caught = (
        caller.own_locale,
        await play.challenge(caller.player, tap.table, tap.bout, tap.card),
    )
    return Toast(
        "🎯 " + _("Caught!")
        if caught
        else _("That card was fair. Now you are marked 🚩, and cannot cheat.")
    )


@routes.tap(taps.UsePerk)
async def use_perk(caller: Caller, tap: taps.UsePerk, perks: Perks) -> None:
    await perks.use(caller.player, tap.table, tap.bout, tap.perk)


@routes.tap(taps.React)
async def react(caller: Caller, tap: taps.React, perks: Perks) -> None:
    await perks.react(caller.player, tap.table, tap.index)


@routes.tap(taps.ShowUp)
async def show_up(caller: Caller, tap: taps.ShowUp, play: Play) -> None:
    await play.show_up(caller.player, tap.table)


@routes.tap(taps.VoteOnStop)
async def vote(caller: Caller, tap: taps.VoteOnStop, stopping: Stopping) -> None:
    await stopping.vote(caller.player, tap.table, agrees=tap.agrees)


@routes.tap(taps.OpenHandMenu)
async def open_menu(caller: Caller, tap: taps.OpenHandMenu, play: Play) -> None:
    await play.open_menu(caller.player, tap.table, tap.menu)


@routes.tap(taps.Surrender)
async def surrender(caller: Caller, tap: taps.Surrender, play: Play) -> None:
    await play.surrender(caller.player, tap.table)


@routes.tap(taps.Nothing)
async def nothing(caller: Caller) -> None:
    """A gap is answered like any tap, or its spinner would keep turning."""


@routes.link(HAND_LINK)
@routes.command("hand")
async def show_hand(caller: Caller, tables: Tables, spots: Spots) -> None:
    if not (table := tables.of_player(caller.player.id)):
        raise Refused(Reason.NO_HAND)
    spots.bring_down(table, caller.player.id)
    if caller.in_group:
        caller.reply(hand_is_in_private(caller.locale))


def _wink(caller: Caller, cheated: bool) -> Toast | None:
    """The one place where a cheat shows."""
    _ = caller.own_locale
    return Toast("🤫 " + _("That was a cheat. Will they notice?")) if cheated else None
