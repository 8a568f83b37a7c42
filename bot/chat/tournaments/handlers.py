"""/tournament."""

from dataclasses import dataclass

from aiogram import Router
from aiogram.types import Message
from cachetools import TTLCache

from bot.chat.starts.handlers import StartHandlers
from bot.chat.tournaments import screens
from bot.chat.tournaments.bracket_screens import OpenBracket, bracket_page, tournament_screen
from bot.chat.tournaments.live import TournamentMessages
from bot.chat.tournaments.screens import NewTournament, OnTournament, SetTournament, Step
from bot.chat.ui.buttons import Page
from bot.chat.ui.screen import Screen
from bot.chat.ui.text import lines
from bot.chat.updates.caller import Caller, Toast
from bot.chat.updates.routing import add_page, command, link
from bot.core.clocks import Clocks
from bot.core.people.groups import Groups
from bot.core.people.players import Players
from bot.core.refusals import Reason, Refused
from bot.core.tables.store import TableStore
from bot.core.time_zones import TimeZones
from bot.core.tournaments.tournaments import Tournaments
from bot.locales import N_
from engine.table import Stage, Tournament

REGISTERED = N_("You are in. I will remind you.")


@dataclass
class TournamentHandlers:
    tournaments: Tournaments
    players: Players
    store: TableStore
    groups: Groups
    messages: TournamentMessages
    zones: TimeZones
    clocks: Clocks

    def __post_init__(self) -> None:
        # Those who tapped Register and were sent to start the bot. A link alone must charge no fee.
        self._registering: TTLCache[tuple[int, int], bool] = TTLCache(
            10_000, 3600, self.clocks.steady
        )

    def register(self, router: Router) -> None:
        on_tap = router.callback_query.register
        StartHandlers(
            Page.TOURNAMENT, self._draft, self._schedule, self.zones, self.clocks
        ).register(router)
        add_page(router, Page.TOURNAMENT, self.list_tournaments, in_groups=True)
        router.message.register(self._open, command("table"), self._running_tournament)
        on_tap(self.new_draft, NewTournament.filter())
        on_tap(self.choose, SetTournament.filter())
        router.message.register(self.open_by_link, link(screens.TOURNAMENT_LINK))
        on_tap(self.step, OnTournament.filter())
        on_tap(self.open_bracket, OpenBracket.filter())

    async def list_tournaments(self, caller: Caller) -> None:
        group = caller.in_group
        listed = await self.tournaments.listed(caller.person, group.id if group else None)
        past = await self.tournaments.past(caller.person, group.id if group else None)
        may_organise = bool(group) or self.players.is_moderator(caller.player)
        caller.show(
            screens.list_screen(
                caller.locale, listed, past, in_group=bool(group), may_organise=may_organise
            )
        )

    async def _running_tournament(self, message: Message) -> dict[str, Tournament]:
        """A filter: in a group with no table, /table shows its running tournament instead."""
        group = await self.groups.find(message.chat.id)
        if group and not self.store.in_group(group.id):
            for cup in await self.tournaments.listed(None, group.id):
                if cup.group_id and cup.stage is Stage.RUNNING:
                    return {"tournament": cup}
        return {}

    async def new_draft(self, caller: Caller) -> None:
        caller.show(await self._schedule(caller, await self._draft(caller), None))

    async def _draft(self, caller: Caller) -> str:
        group_id, admin_of = (
            caller.in_group.id if caller.in_group else None,
            await caller.admin_of(),
        )
        return (await self.tournaments.draft(caller.player, group_id, caller.topic, admin_of)).token

    async def _schedule(self, caller: Caller, token: str, at: int | None) -> Screen:
        draft = await self.tournaments.schedule(caller.player, token, at, await caller.admin_of())
        return screens.draft_screen(caller.locale, await self.tournaments.snapshot(draft.id))

    async def choose(self, caller: Caller, tap: SetTournament) -> None:
        before = await self.tournaments.with_token(tap.token)
        draft = await self.tournaments.choose(
            caller.player, tap.token, tap.option, tap.value, await caller.admin_of()
        )
        if draft != before:
            caller.show(
                screens.draft_screen(caller.locale, await self.tournaments.snapshot(draft.id))
            )

    async def open_by_link(self, caller: Caller, words: list[str]) -> None:
        tournament = await self.tournaments.with_token(
            words[0].removeprefix(screens.TOURNAMENT_LINK)
        )
        await self._open(caller, tournament)
        if self._registering.pop((caller.player.id, tournament.id), False):
            await self.tournaments.register(caller.player, tournament.token)
            caller.reply(Screen(lines(caller.locale(REGISTERED))))

    async def step(self, caller: Caller, tap: OnTournament) -> Toast | None:
        tournament = await self.tournaments.with_token(tap.token)
        if tap.step is Step.OPEN:
            await self._open(caller, tournament)
        elif tap.step in (Step.REGISTER, Step.WITHDRAW):
            await caller.check_ban(tournament.group_id)
            return await self._enter(caller, tap, tournament)
        else:
            await self._organise(caller, tap, tournament)
        return None

    async def open_bracket(self, caller: Caller, tap: OpenBracket) -> Toast | None:
        tournament = await self.tournaments.with_token(tap.token)
        if caller.in_group:
            return Toast(link=screens.tournament_link(tap.token))
        if not tournament.has_bracket:
            raise Refused(Reason.STALE)
        page = bracket_page(
            caller.locale, await self.tournaments.snapshot(tournament.id), tap.page or 0
        )
        (caller.reply if tap.page is None else caller.show)(page)
        return None

    async def _open(self, caller: Caller, tournament: Tournament) -> None:
        if tournament.stage is Stage.DRAFT:
            raise Refused(Reason.STALE)
        if not tournament.live:
            snapshot = await self.tournaments.snapshot(tournament.id)
            caller.reply(
                tournament_screen(
                    caller.locale, snapshot, caller.in_group or caller.player, may_cancel=False
                )
            )
        else:
            caller.bring_down(self.messages, tournament.id)

    async def _enter(self, caller: Caller, tap: OnTournament, tournament: Tournament) -> Toast:
        _, player = caller.own_locale, caller.player
        registers = tap.step is Step.REGISTER
        if registers and not player.reachable:
            self._registering[player.id, tournament.id] = True
            return Toast(link=screens.tournament_link(tap.token))
        await (self.tournaments.register if registers else self.tournaments.withdraw)(
            player, tap.token
        )
        if not caller.in_group:
            self.messages.ask_for(tournament.id, caller.chat, None, anew=False)
        return Toast(_(REGISTERED) if registers else _("You have withdrawn."))

    async def _organise(self, caller: Caller, tap: OnTournament, tournament: Tournament) -> None:
        player, admin_of = caller.player, await caller.admin_of()
        self.tournaments.check_organiser(player, tournament, admin_of)
        if tap.step is Step.ASK_TO_CANCEL:
            caller.reply(screens.confirm_cancel(caller.locale, tournament))
            return
        if tap.step is Step.ANNOUNCE:
            await self.tournaments.announce(player, tap.token, admin_of)
            self.messages.ask_for(tournament.id, caller.chat, caller.topic, anew=True)
        elif tap.step is Step.CANCEL:
            await self.tournaments.cancel(player, tap.token, admin_of)
        caller.dismiss()
