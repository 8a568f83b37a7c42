"""Puts the chat front end together: its delivery, and each feature's handlers and notices."""

from aiogram import Dispatcher, Router

from bot.chat.championships import notices as championship_notices
from bot.chat.championships.handlers import ChampionshipHandlers
from bot.chat.coach.handlers import CoachHandlers
from bot.chat.delivery.client import TelegramClient
from bot.chat.delivery.notices import NoticeSender
from bot.chat.delivery.queues import ChatQueues
from bot.chat.delivery.replies import Replies
from bot.chat.delivery.sender import ChatSenders
from bot.chat.delivery.tables import TableMessages
from bot.chat.events import notices as event_notices
from bot.chat.events.handlers import EventHandlers
from bot.chat.events.live import EventLists, EventMessages, RollCalls
from bot.chat.events.starts.handlers import StartHandlers
from bot.chat.hand import notices as hand_notices
from bot.chat.hand.buttons import PlayCard
from bot.chat.hand.handlers import HandHandlers
from bot.chat.hand.live import LiveGames
from bot.chat.hand.notices import GroupWarnings
from bot.chat.hand.table_handlers import TableHandlers
from bot.chat.hand.talk_handlers import TalkHandlers
from bot.chat.help.handlers import HelpHandlers, offer_languages
from bot.chat.help.membership_handlers import MembershipHandlers
from bot.chat.help.privacy_handlers import PrivacyHandlers
from bot.chat.help.settings_handlers import SettingsHandlers
from bot.chat.lobby import notices as lobby_notices
from bot.chat.lobby.handlers import LobbyHandlers
from bot.chat.lobby.live import LiveLobbies
from bot.chat.lobby.play_handlers import PlayHandlers
from bot.chat.moderation import notices as moderation_notices
from bot.chat.moderation.handlers import ModerationHandlers
from bot.chat.over_days.handlers import OverDaysHandlers
from bot.chat.puzzles import live as puzzle_messages
from bot.chat.puzzles.handlers import PuzzleHandlers
from bot.chat.shop import notices as shop_notices
from bot.chat.shop.handlers import ShopHandlers
from bot.chat.shop.payment_handlers import PaymentHandlers
from bot.chat.social import notices as social_notices
from bot.chat.social.handlers import FriendHandlers
from bot.chat.social.inline import InlineHandlers
from bot.chat.social.subscription_handlers import SubscriptionHandlers
from bot.chat.standings import notices as standings_notices
from bot.chat.standings.board_handlers import BoardHandlers
from bot.chat.standings.profile_handlers import ProfileHandlers
from bot.chat.updates.double_taps import DoubleTaps
from bot.chat.updates.middleware import CallerMiddleware
from bot.chat.updates.roles import TelegramRoles
from bot.chat.updates.routing import add_taps
from bot.core.core import Core
from bot.core.tables.notices import CannotReach, TimeIsShort
from engine.table import EventKind


class ChatFrontend:
    def __init__(self, core: Core, client: TelegramClient, roles: TelegramRoles) -> None:
        settings, clocks = core.infra.settings, core.infra.clocks
        players, groups = core.people.players, core.people.groups
        self._core, self._client = core, client
        self.queues = ChatQueues(
            ChatSenders(client, players, groups, core.tables.contacts, core.time_zones),
            settings.private_messages_per_minute,
            settings.overall_messages_per_second,
            clocks,
        )
        self._roles = roles
        self._replies = Replies(self.queues, clocks)
        # A card may take two taps: one selects it, and one plays it.
        self._double_taps = DoubleTaps(self.queues, clocks, repeatable={PlayCard.__prefix__})
        self._tables = TableMessages(self.queues, core)
        self.stop_expecting = self._tables.stop_expecting
        self._events = EventMessages(self.queues, core)
        self.notices = NoticeSender(self.queues, core.infra.outbox)
        self._puzzles = puzzle_messages.GroupPuzzles(self.queues, core, self.notices)
        self._other_live = [
            self._events,
            self._puzzles,
            RollCalls(self.queues, core, self.notices),
            *(EventLists(self.queues, core, self._replies, kind) for kind in EventKind),
            GroupWarnings(self.queues, core, self.notices, TimeIsShort),
            GroupWarnings(self.queues, core, self.notices, CannotReach),
        ]

    async def start(self) -> Dispatcher:
        """Redraw live messages, send waiting notices, and return the dispatcher for updates."""
        core, tables = self._core, self._core.tables
        await self._tables.start()
        # Do not await before these two lines: they give `_tables` its drawing functions.
        self.lobbies = LiveLobbies(self._tables, core)
        self.games = LiveGames(self._tables, core, self._double_taps)
        for messages in self._other_live:
            await messages.start()
        word_notices(self.notices, core)
        await core.infra.outbox.hand_over(self.notices.send)

        players, groups = core.people.players, core.people.groups
        dispatcher = Dispatcher(disable_fsm=True)
        live = self._tables, self._events
        PaymentHandlers(core.money.payments, players, self._client).register(dispatcher)
        MembershipHandlers(
            self._client, self._replies, players, groups, tables.lobbies, core.subscriptions, live
        ).register(dispatcher)
        InlineHandlers(core.cards, players, self._client).register(dispatcher)
        router = dispatcher.include_router(Router())
        CallerMiddleware(
            core, self._client, self._replies, self._tables, self._roles, self._double_taps
        ).register(router)
        router.message.middleware(offer_languages)
        self._add_handlers(router)
        return dispatcher

    def _add_handlers(self, router: Router) -> None:
        """Order matters: the busiest handlers come first, and the catch-alls last."""
        core, messages, turn = self._core, self._tables, self._core.infra.settings.turn_seconds
        players, groups = core.people.players, core.people.groups
        tables, money, events = core.tables, core.money, core.events
        standings, moderation = core.standings, core.moderation
        archive = standings.archive
        contact = core.infra.settings.operator_contact
        for handlers in (
            HandHandlers(tables, messages, self.games),
            LobbyHandlers(tables, core.cards, players, messages, self.lobbies, turn),
            StartHandlers(events.registry, events.pages, core.time_zones, core.infra.clocks),
            EventHandlers(
                events.registry,
                events.repeats,
                events.pages,
                groups,
                self._events,
                core.infra.clocks,
            ),
            OverDaysHandlers(tables, messages, core.time_zones, core.infra.clocks),
            TableHandlers(tables, core.people.rights, messages),
            PlayHandlers(tables, messages),
            ChampionshipHandlers(core.championships.pages, core.championships.calendar),
            BoardHandlers(standings.boards),
            ProfileHandlers(standings.profiles, archive, standings.replays, money.wallets),
            CoachHandlers(core.coach, archive, messages),
            PuzzleHandlers(core.puzzles, self._puzzles),
            FriendHandlers(core.friends, core.rivalries),
            SubscriptionHandlers(core.subscriptions, core.people.my_groups),
            ShopHandlers(money.payments, money.shop, contact),
            ModerationHandlers(
                archive, moderation.reports, players, moderation.actions, moderation.news
            ),
            PrivacyHandlers(moderation.accounts, contact, core.infra.settings.backup_lifetime),
            SettingsHandlers(core.people.settings, moderation.group_settings, turn),
            TalkHandlers(tables, messages, self.games),
            HelpHandlers(
                tables.directory, messages, groups, core.coach.lessons, core.people.settings
            ),
        ):
            add_taps(router, handlers)
            handlers.register(router)


def word_notices(notices: NoticeSender, core: Core) -> None:
    players, snapshots = core.people.players, core.tables.snapshots
    lobby_notices.register(notices, snapshots, core.people.groups, players)
    hand_notices.register(notices, players)
    standings_notices.register(notices, core.standings.archive)
    championship_notices.register(notices, core.championships.standings)
    social_notices.register(notices, players, snapshots)
    event_notices.register(notices, core.events.pages)
    puzzle_messages.word_notices(notices, core.puzzles.solving)
    shop_notices.register(notices)
    moderation_notices.register(notices, snapshots, core.moderation.news)
