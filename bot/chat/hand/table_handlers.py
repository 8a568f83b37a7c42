"""/table and /stop: commands about one of a group's games."""

from functools import partial

from bot.chat.delivery.budgets import Urgency
from bot.chat.hand import buttons
from bot.chat.hand.messages import TableMessages
from bot.chat.hand.table_screens import confirm_stop, which_game
from bot.chat.tournaments.messages import TournamentMessages
from bot.chat.ui.buttons import Dismiss
from bot.chat.updates.caller import Caller
from bot.chat.updates.filters import Routes
from bot.core.refusals import Reason, Refused
from bot.core.tables.snapshots import Snapshots
from bot.core.tables.stopping import Stopping
from bot.core.tables.tables import Tables
from bot.core.tournaments.tournaments import Tournaments
from engine.table.people import forum_topic
from engine.table.table import Table
from engine.table.tournament import Stage
from storage.messages import MessageKey

MOST_LISTED = 20

routes = Routes()


@routes.command("table")
async def show_table(
    caller: Caller,
    tables: Tables,
    snapshots: Snapshots,
    table_messages: TableMessages,
    tournaments: Tournaments,
    tournament_messages: TournamentMessages,
) -> None:
    """A tournament's matches are played in private, so its bracket stands for them."""
    if not tables.in_group(caller.group.id):
        for cup in await tournaments.listed(None, caller.group.id):
            if cup.group_id and cup.stage is Stage.RUNNING:
                show = partial(
                    tournament_messages.show, cup.id, caller.chat, caller.topic, anew=True
                )
                caller.in_turn(cup.token, show)
                return
    meant = _meant(caller, tables.in_group(caller.group.id), tables, table_messages)
    if len(meant) == 1:
        bring_down(caller, meant[0], table_messages)
    else:
        listed = [await snapshots.of(table.id) for table in meant]
        caller.reply(which_game(caller.locale, listed, to_stop=False))


@routes.tap(buttons.ShowTable)
async def show_chosen(
    caller: Caller, tap: buttons.ShowTable, tables: Tables, table_messages: TableMessages
) -> None:
    if not caller.menu:
        raise Refused(Reason.STALE)
    bring_down(caller, await _own_table(caller, tables, tap.table), table_messages)
    caller.dismiss()


@routes.command("stop")
async def ask_to_stop(
    caller: Caller, tables: Tables, snapshots: Snapshots, table_messages: TableMessages
) -> None:
    group = await caller.administered()
    games = [table for table in tables.in_group(group.id) if table.dealt]
    listed = [
        await snapshots.of(table.id) for table in _meant(caller, games, tables, table_messages)
    ]
    if len(listed) == 1:
        caller.reply(confirm_stop(caller.locale, listed[0]))
    else:
        caller.reply(which_game(caller.locale, listed, to_stop=True))


@routes.tap(buttons.Stop)
async def stop(
    caller: Caller, tap: buttons.Stop, tables: Tables, snapshots: Snapshots, stopping: Stopping
) -> None:
    group = await caller.administered()
    table = await _own_table(caller, tables, tap.table)
    if tap.sure:
        await stopping.stop(table.id, admin_of=group.id)
        caller.dismiss()
    else:
        caller.show(confirm_stop(caller.locale, await snapshots.of(table.id)))


@routes.tap(Dismiss)
async def dismiss(caller: Caller) -> None:
    await caller.administered()
    caller.dismiss()


def _meant(
    caller: Caller, shown: list[Table], tables: Tables, table_messages: TableMessages
) -> list[Table]:
    """The table replied to, else the caller's, else this topic's, else all."""
    if not shown:
        hidden = any(table.dealt and table.group_id == caller.group.id for table in tables.live)
        raise Refused(Reason.PLAYED_IN_PRIVATE if hidden else Reason.NO_GAME)
    replied = caller.replied_to and table_messages.subject_at(caller.chat, caller.replied_to)
    return (
        [table for table in shown if table.id == replied]
        or [table for table in shown if caller.person and table.seat(caller.person.id)]
        or [table for table in shown if table.topic == caller.topic]
        or shown
    )[:MOST_LISTED]


async def _own_table(caller: Caller, tables: Tables, table_id: int) -> Table:
    table = await tables.get(table_id)
    if table.group_id != caller.group.id or not table.live:
        raise Refused(Reason.STALE)
    return table


def bring_down(caller: Caller, table: Table, table_messages: TableMessages) -> None:
    key = MessageKey(table.id, caller.chat)

    def post() -> None:
        if forum_topic(table.topic) != forum_topic(caller.topic):
            table_messages.asked_elsewhere(table, caller.topic)
        table_messages.redraw(key, Urgency.REPLY, anew=True)

    caller.in_turn(key, post)
