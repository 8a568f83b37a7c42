"""Which handler gets which update."""

from aiogram import Dispatcher, Router

from bot.delivery.replies import Replies
from bot.delivery.spots import Spots
from bot.delivery.wire import Wire
from bot.handlers import boards, guide, hand, lobby, membership, play, profile, settings, table
from bot.handlers.reception import Reception
from bot.pacing import Pace
from bot.services.services import Services

# The busiest comes first, and the one with the catch-alls last.
_MODULES = (hand, lobby, table, play, boards, profile, settings, guide)


def build_dispatcher(
    services: Services, wire: Wire, spots: Spots, replies: Replies, pace: Pace
) -> Dispatcher:
    dispatcher = Dispatcher(
        disable_fsm=True, services=services, spots=spots, replies=replies, **vars(services)
    )
    dispatcher.my_chat_member.register(membership.status_changed)
    dispatcher.message.register(membership.upgraded, membership.is_upgrade)

    reception = Reception(services, wire, replies, pace)
    callers = dispatcher.include_router(Router())
    callers.callback_query.outer_middleware(reception.tap)
    callers.message.middleware(reception.message)
    callers.include_routers(*(module.routes.router() for module in _MODULES))
    return dispatcher
