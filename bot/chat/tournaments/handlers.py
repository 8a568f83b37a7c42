"""/tournament."""

from functools import partial

from bot.chat.tournaments import screens
from bot.chat.tournaments.bracket_screens import OpenBracket, bracket_page, tournament_screen
from bot.chat.tournaments.messages import TournamentMessages
from bot.chat.tournaments.screens import NewTournament, OnTournament, SetTournament, Step
from bot.chat.ui.buttons import Page
from bot.chat.updates.caller import Caller, Toast
from bot.chat.updates.filters import Routes
from bot.chat.updates.membership import check_membership
from bot.core.people.groups import Groups
from bot.core.people.players import Players
from bot.core.refusals import Reason, Refused
from bot.core.tournaments.tournaments import Tournaments
from engine.table.tournament import Stage, Tournament

routes = Routes()


@routes.page(Page.TOURNAMENT, in_groups=True)
async def list_tournaments(caller: Caller, tournaments: Tournaments, players: Players) -> None:
    group = caller.in_group
    listed = await tournaments.listed(caller.person, group.id if group else None)
    may_organise = bool(group) or players.is_moderator(caller.player)
    caller.show(
        screens.list_screen(caller.locale, listed, in_group=bool(group), may_organise=may_organise)
    )


@routes.tap(NewTournament)
async def new_draft(caller: Caller, tournaments: Tournaments) -> None:
    group_id = caller.in_group.id if caller.in_group else None
    draft = await tournaments.draft(caller.player, group_id, caller.topic, await caller.admin_of())
    caller.show(screens.draft_screen(caller.locale, await tournaments.snapshot(draft.id)))


@routes.tap(SetTournament)
async def choose(caller: Caller, tap: SetTournament, tournaments: Tournaments) -> None:
    before = await tournaments.with_token(tap.token)
    draft = await tournaments.choose(
        caller.player, tap.token, tap.option, tap.value, await caller.admin_of()
    )
    if draft != before:
        caller.show(screens.draft_screen(caller.locale, await tournaments.snapshot(draft.id)))


@routes.link(screens.TOURNAMENT_LINK)
async def open_by_link(
    caller: Caller,
    words: list[str],
    tournaments: Tournaments,
    tournament_messages: TournamentMessages,
) -> None:
    tournament = await tournaments.with_token(words[0].removeprefix(screens.TOURNAMENT_LINK))
    await _open(caller, tournament, tournaments, tournament_messages)


@routes.tap(OnTournament)
async def step(
    caller: Caller,
    tap: OnTournament,
    tournaments: Tournaments,
    groups: Groups,
    tournament_messages: TournamentMessages,
) -> Toast | None:
    tournament = await tournaments.with_token(tap.token)
    if tap.step is Step.OPEN:
        await _open(caller, tournament, tournaments, tournament_messages)
    elif tap.step in (Step.REGISTER, Step.WITHDRAW):
        await check_membership(caller, groups, tournament.group_id)
        return await _enter(caller, tap, tournament, tournaments, tournament_messages)
    else:
        await _organise(caller, tap, tournament, tournaments, tournament_messages)
    return None


@routes.tap(OpenBracket)
async def open_bracket(caller: Caller, tap: OpenBracket, tournaments: Tournaments) -> Toast | None:
    tournament = await tournaments.with_token(tap.token)
    if caller.in_group:
        return Toast(link=screens.tournament_link(tap.token))
    if tournament.stage not in (Stage.RUNNING, Stage.FINISHED):
        raise Refused(Reason.STALE)
    page = bracket_page(caller.locale, await tournaments.snapshot(tournament.id), tap.page or 0)
    (caller.reply if tap.page is None else caller.show)(page)
    return None


async def _open(
    caller: Caller,
    tournament: Tournament,
    tournaments: Tournaments,
    tournament_messages: TournamentMessages,
) -> None:
    if tournament.stage is Stage.DRAFT:
        raise Refused(Reason.STALE)
    if not tournament.live:
        snapshot = await tournaments.snapshot(tournament.id)
        caller.reply(
            tournament_screen(
                caller.locale, snapshot, caller.in_group or caller.player, may_cancel=False
            )
        )
    else:
        show = partial(
            tournament_messages.show, tournament.id, caller.chat, caller.topic, anew=True
        )
        caller.in_turn(tournament.token, show)


async def _enter(
    caller: Caller,
    tap: OnTournament,
    tournament: Tournament,
    tournaments: Tournaments,
    tournament_messages: TournamentMessages,
) -> Toast:
    _, player = caller.own_locale, caller.player
    if not player.reachable:
        return Toast(link=screens.tournament_link(tap.token))
    registers = tap.step is Step.REGISTER
    await (tournaments.register if registers else tournaments.withdraw)(player, tap.token)
    if not caller.in_group:
        tournament_messages.show(tournament.id, caller.chat, caller.topic, anew=False)
    return Toast(_("You are in. I will remind you.") if registers else _("You have withdrawn."))


async def _organise(
    caller: Caller,
    tap: OnTournament,
    tournament: Tournament,
    tournaments: Tournaments,
    tournament_messages: TournamentMessages,
) -> None:
    player, admin_of = caller.player, await caller.admin_of()
    tournaments.check_organiser(player, tournament, admin_of)
    if tap.step is Step.ASK_TO_CANCEL:
        caller.reply(screens.confirm_cancel(caller.locale, tournament))
        return
    if tap.step is Step.ANNOUNCE:
        await tournaments.announce(player, tap.token, admin_of)
        tournament_messages.show(tournament.id, caller.chat, caller.topic, anew=True)
    elif tap.step is Step.CANCEL:
        await tournaments.cancel(player, tap.token, admin_of)
    caller.dismiss()
