"""Which handler gets which update."""

from aiogram import Dispatcher, Router

from bot.delivery.posters import Posters
from bot.delivery.replies import Replies
from bot.delivery.spots import Spots
from bot.delivery.wire import Wire
from bot.handlers import (
    boards,
    friends,
    guide,
    hand,
    lobby,
    matchmaking,
    membership,
    moderation,
    payments,
    privacy,
    profile,
    settings,
    shop,
    table,
    tournaments,
)
from bot.handlers.reception import Reception
from bot.services.services import Services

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
    services: Services, wire: Wire, spots: Spots, posters: Posters, replies: Replies
) -> Dispatcher:
    delivery = {"wire": wire, "spots": spots, "posters": posters, "replies": replies}
    dispatcher = Dispatcher(disable_fsm=True)
    dispatcher.workflow_data.update(delivery, services=services, **vars(services))
    dispatcher.pre_checkout_query.register(payments.check_out)
    dispatcher.message.register(payments.stars_moved, payments.is_about_stars)
    dispatcher.my_chat_member.register(membership.status_changed)
    dispatcher.message.register(membership.upgraded, membership.is_upgrade)
    dispatcher.message.register(membership.reopened, membership.is_reopening)

    dispatcher.message.register(membership.members_changed, membership.is_about_members)

    reception = Reception(services, wire, replies, spots, services.pace)
    callers = dispatcher.include_router(Router())
    callers.callback_query.outer_middleware(reception.tap)
    callers.message.middleware(reception.message)
    for module in _MODULES:
        module.routes.register(callers)
    return dispatcher
