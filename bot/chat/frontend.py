"""Which handler gets which update."""

from aiogram import Dispatcher, Router

from bot.chat.delivery.client import TelegramClient
from bot.chat.delivery.replies import Replies
from bot.chat.hand import handlers as hand
from bot.chat.hand import table_handlers as table
from bot.chat.hand.messages import TableMessages
from bot.chat.help import handlers as guide
from bot.chat.help import privacy_handlers as privacy
from bot.chat.help import settings_handlers as settings
from bot.chat.lobby import handlers as lobby
from bot.chat.lobby import play_handlers as matchmaking
from bot.chat.moderation import handlers as moderation
from bot.chat.shop import handlers as shop
from bot.chat.shop import payment_handlers as payments
from bot.chat.social import handlers as friends
from bot.chat.standings import board_handlers as boards
from bot.chat.standings import profile_handlers as profile
from bot.chat.tournaments import handlers as tournaments
from bot.chat.tournaments.messages import TournamentMessages
from bot.chat.updates import membership
from bot.chat.updates.middleware import CallerMiddleware
from bot.core.core import Core

# The busiest comes first, and the one with the catch-alls last.
_MODULES = (
    hand,
    lobby,
    table,
    matchmaking,
    boards,
    profile,
    tournaments,
    friends,
    shop,
    moderation,
    privacy,
    settings,
    guide,
)


def build_dispatcher(
    services: Core,
    client: TelegramClient,
    table_messages: TableMessages,
    tournament_messages: TournamentMessages,
    replies: Replies,
) -> Dispatcher:
    delivery = {
        "client": client,
        "table_messages": table_messages,
        "tournament_messages": tournament_messages,
        "replies": replies,
    }
    dispatcher = Dispatcher(disable_fsm=True)
    dispatcher.workflow_data.update(delivery, services=services, **vars(services))
    dispatcher.pre_checkout_query.register(payments.check_out)
    dispatcher.message.register(payments.stars_moved, payments.is_about_stars)
    dispatcher.my_chat_member.register(membership.status_changed)
    dispatcher.message.register(membership.upgraded, membership.is_upgrade)
    dispatcher.message.register(membership.reopened, membership.is_reopening)

    dispatcher.message.register(membership.members_changed, membership.is_about_members)

    middleware = CallerMiddleware(services, client, replies, table_messages, services.pace)
    callers = dispatcher.include_router(Router())
    callers.callback_query.outer_middleware(middleware.tap)
    callers.message.middleware(middleware.message)
    for module in _MODULES:
        module.routes.register(callers)
    return dispatcher
