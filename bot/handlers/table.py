"""/table and /stop: commands about one of a group's games."""

from functools import partial

from bot.delivery.budgets import Urgency
from bot.delivery.posters import Posters
from bot.delivery.spots import Spots
from bot.handlers.caller import Caller
from bot.handlers.routes import Routes
from bot.screens import taps
from bot.screens.table import confirm_stop, which_game
from bot.services.refusals import Reason, Refused
from bot.services.scenes import Scenes
from bot.services.stopping import Stopping
from bot.services.tables import Tables
from bot.services.tournaments import Tournaments
from storage.messages import Spot
from storage.model.table import Table
from storage.model.tournament import Stage

MOST_LISTED = 20

routes = Routes()


@routes.command("table")
async def show_table(
    caller: Caller,
    tables: Tables,
    scenes: Scenes,
    spots: Spots,
    tournaments: Tournaments,
    posters: Posters,
) -> None:
    """A tournament's matches are played in private, so its bracket stands for them."""
    if not tables.in_group(caller.group.id):
        for cup in await tournaments.listed(None, caller.group.id):
            if cup.group_id and cup.stage is Stage.RUNNING:
                show = partial(posters.show, cup.id, caller.chat, caller.topic, anew=True)
                caller.in_turn(cup.token, show)
                return
        if any(table.group_id == caller.group.id for table in tables.live):
            raise Refused(Reason.PLAYED_IN_PRIVATE)
    meant = _meant(caller, tables.in_group(caller.group.id), spots)
    if len(meant) == 1:
        bring_down(caller, meant[0], spots)
    else:
        listed = [await scenes.of(table.id) for table in meant]
        caller.reply(which_game(caller.locale, listed, to_stop=False))


@routes.tap(taps.ShowTable)
async def show_chosen(caller: Caller, tap: taps.ShowTable, tables: Tables, spots: Spots) -> None:
    if not caller.menu:
        raise Refused(Reason.STALE)
    bring_down(caller, await _own_table(caller, tables, tap.table), spots)
    caller.dismiss()


@routes.command("stop")
async def ask_to_stop(caller: Caller, tables: Tables, scenes: Scenes, spots: Spots) -> None:
    group = await caller.administered()
    games = [table for table in tables.in_group(group.id) if table.dealt]
    listed = [await scenes.of(table.id) for table in _meant(caller, games, spots)]
    if len(listed) == 1:
        caller.reply(confirm_stop(caller.locale, listed[0]))
    else:
        caller.reply(which_game(caller.locale, listed, to_stop=True))


@routes.tap(taps.Stop)
async def stop(
    caller: Caller, tap: taps.Stop, tables: Tables, scenes: Scenes, stopping: Stopping
) -> None:
    group = await caller.administered()
    table = await _own_table(caller, tables, tap.table)
    if tap.sure:
        await stopping.stop(table.id, admin_of=group.id)
        caller.dismiss()
    else:
        caller.show(confirm_stop(caller.locale, await scenes.of(table.id)))


@routes.tap(taps.Dismiss)
async def dismiss(caller: Caller) -> None:
    await caller.administered()
    caller.dismiss()


def _meant(caller: Caller, tables: list[Table], spots: Spots) -> list[Table]:
    """The table replied to, else the caller's, else this topic's, else all."""
    if not tables:
        raise Refused(Reason.NO_GAME)
    replied = caller.replied_to and spots.subject_at(caller.chat, caller.replied_to)
    return (
        [table for table in tables if table.id == replied]
        or [table for table in tables if caller.person and table.seat(caller.person.id)]
        or [table for table in tables if table.topic == caller.topic]
        or tables
    )[:MOST_LISTED]


async def _own_table(caller: Caller, tables: Tables, table_id: int) -> Table:
    table = await tables.get(table_id)
    if table.group_id != caller.group.id or not table.live:
        raise Refused(Reason.STALE)
    return table


def bring_down(caller: Caller, table: Table, spots: Spots) -> None:
    spot = Spot(table.id, caller.chat)
    caller.in_turn(spot, partial(spots.redraw, spot, Urgency.REPLY, anew=True))
