"""Turns the requests of the screens round the table into calls of the core."""

from dataclasses import dataclass
from typing import assert_never

from bot.core.championships.calendar import WouldDrop
from bot.core.coach.reviews import Review
from bot.core.core import Core
from bot.core.money.payments import Pack
from bot.core.people import Player
from bot.core.puzzles import names
from bot.core.refusals import Reason, Refused
from bot.locales import locale_of
from bot.miniapp import errand_requests as requests
from bot.miniapp.files import Files
from bot.miniapp.links import Links
from bot.miniapp.replies.forms import terms_of
from bot.miniapp.sessions import Sessions
from bot.miniapp.topics import About, Topics
from bot.miniapp.wording import refusal
from bot.wording.records import record_file
from engine import Move


@dataclass
class Errands:
    """Each raises Refused. Some return a result for the answer: an address, or a token."""

    _core: Core
    _links: Links
    _files: Files
    _topics: Topics
    _sessions: Sessions

    async def do(self, player: Player, request: requests.Errand) -> str | None:
        core, result = self._core, None
        match request:
            case requests.Prefer():
                await core.people.settings.switch(player, request.name, request.on)
            case requests.SetLanguage():
                await core.people.settings.set_language(player, request.code)
            case requests.Equip():
                await core.money.shop.equip(player, request.name, buying=request.buying)
            case requests.BuyPremium():
                await core.money.shop.buy_premium(player, request.until)
            case requests.BuyCoins():
                pack = Pack(request.coins, request.stars)
                payload = await core.money.payments.order(player, pack)
                result = await self._links.invoice(locale_of(player), pack, payload)
            case requests.OnAccount():
                result = await self._on_account(player, request)
            case requests.OnGame():
                result = await self._on_game(player, request)
            case requests.PuzzleMove():
                await self._puzzle_move(player, request)
            case requests.PuzzleAgain():
                await core.puzzles.solving.try_again(player, names.parse(request.name))
            case requests.Remind():
                await core.puzzles.mornings.remind(player, on=request.on)
            case requests.OnPerson() | requests.Mute() | requests.Report():
                await self._on_person(player, request)
            case requests.OnEvent() | requests.Announce():
                result = await self._on_event(player, request)
            case requests.FindMatch():
                result = await core.events.pages.table_of_match(
                    player, request.token, request.number
                )
            case requests.OnGroup():
                await self._on_group(player, request)
            case _:
                assert_never(request)
        self._topics.announce_to(player.id)
        return result

    async def _on_account(self, player: Player, request: requests.OnAccount) -> str | None:
        core = self._core
        match request.type:
            case "bonus":
                await core.money.wallets.bonus(player)
            case "new_link":
                await core.friends.new_link(player)
            case "download":
                data = await core.moderation.accounts.everything(player)
                return self._files.offer(player.id, "durak-data.json", data)
            case "delete":
                await core.moderation.accounts.delete(player)
        return None

    async def _on_game(self, player: Player, request: requests.OnGame) -> str | None:
        _, standings = locale_of(player), self._core.standings
        if request.type == "record":
            checked = await standings.replays.record(player, request.token)
            return self._files.offer(player.id, *record_file(_, checked))

        def when_ready(review: Review | Refused) -> None:
            if isinstance(review, Refused):
                self._sessions.alert(player.id, refusal(_, review))
            self._topics.announce_to(player.id)

        table = (await standings.archive.with_token(player, request.token)).table
        await self._core.coach.reviews.ask(player, table.id, "app", when_ready)
        return None

    async def _puzzle_move(self, player: Player, request: requests.PuzzleMove) -> None:
        puzzles, name = self._core.puzzles, names.parse(request.name)
        try:
            move = Move.parse(f"{(await puzzles.library.get(player, name)).seat} {request.move}")
        except ValueError:
            raise Refused(Reason.STALE) from None
        await puzzles.solving.move(player, name, move, request.version)

    async def _on_person(
        self, player: Player, request: requests.OnPerson | requests.Mute | requests.Report
    ) -> None:
        core, friends = self._core, self._core.friends
        other = await core.people.players.with_handle(request.person)
        match request:
            case requests.Report():
                await core.moderation.reports.file_from_card(player, request.person, request.cause)
            case requests.Mute(type="mute"):
                await core.people.settings.mute(player, other.id, on=request.on)
            case requests.Mute():
                await friends.mute(player, other.id, muted=request.on)
            case requests.OnPerson(type="befriend"):
                await friends.ask_by_handle(player, request.person)
            case requests.OnPerson(type="decline"):
                await friends.decline(player, other.id)
            case requests.OnPerson(type="unfriend"):
                await friends.part(player, other.id)
            case requests.OnPerson():
                await friends.invite(player, other.id, request.table)

    async def _on_event(
        self, player: Player, request: requests.OnEvent | requests.Announce
    ) -> str | None:
        registry = self._core.events.registry
        if isinstance(request, requests.Announce):
            group = await self._core.people.groups.get_if_any(request.group)
            terms = terms_of(request.kind, request.choices) | {"repeats": str(request.repeats)}
            event = await registry.announce_at_once(
                player, request.kind, group, request.starts_at, terms
            )
            return event.token
        if request.type == "withdraw":
            await registry.withdraw(player, request.token)
        elif request.type in ("call_off", "end_series"):
            await registry.cancel(player, request.token, for_good=request.type == "end_series")
        else:
            await registry.sign_up(player, request.token, here=request.type == "answer_call")
        return None

    async def _on_group(self, player: Player, request: requests.OnGroup) -> None:
        core, group_id = self._core, request.group
        settings = core.moderation.group_settings
        match request.change:
            case requests.GroupSwitch(name="subscribed", on=on):
                await (core.subscriptions.start if on else core.subscriptions.stop)(
                    player, group_id
                )
            case requests.GroupSwitch(name="admins_open", on=on):
                await settings.set_who_opens(player, group_id, on)
            case requests.GroupSwitch(name="daily", on=on):
                await core.puzzles.mornings.post(player, group_id, None, on=on)
            case requests.GroupSwitch(on=on):
                await settings.set_pictures(player, group_id, on)
            case requests.GroupLanguage(code=code):
                await settings.set_language(player, group_id, code)
            case requests.GroupRules(choices=choices):
                terms = terms_of("table", choices) if choices else {}
                await settings.set_default_rule(player, group_id, *map("=".join, terms.items()))
            case requests.GroupDates(days=days, dropping=dropping):
                await self._set_dates(player, group_id, days, dropping)

    async def _set_dates(
        self, player: Player, group_id: int, days: tuple[int, int] | None, dropping: int
    ) -> None:
        calendar = self._core.championships.calendar
        try:
            if days:
                await calendar.set_dates(player, group_id, *days, dropping)
            else:
                await calendar.go_by_month(player, group_id, dropping)
        except WouldDrop:  # another admin has changed them since the page warned of the losses
            raise Refused(Reason.OUT_OF_DATE) from None
        finally:
            self._topics.announce(About.GROUP, group_id)
