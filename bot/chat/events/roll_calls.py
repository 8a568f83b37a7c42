"""Deletes a night's roll calls at the hour. The group's stays while latecomers can answer it."""

from bot.chat.delivery.budgets import Urgency
from bot.chat.delivery.live import LiveMessages
from bot.chat.delivery.notices import NoticeSender
from bot.chat.delivery.queues import ChatQueues
from bot.chat.delivery.sender import ChatSender
from bot.chat.events.night_notice_screens import late_call
from bot.core.core import Core
from bot.core.events.notices import RollCall
from bot.core.messages import MessageKey
from engine.table import Stage


class RollCalls(LiveMessages):
    """They are sent as notices, so that none is lost."""

    subject = RollCall.kind

    def __init__(self, queues: ChatQueues, core: Core, notices: NoticeSender) -> None:
        super().__init__(queues, core)
        self._pages = core.events.pages
        notices.after_sending(
            RollCall, lambda notice, chat, sent: self.adopt(notice.event_id, chat, sent)
        )
        core.events.watchers.add(lambda event: self.redraw_subject(event.id, Urgency.BULK))

    async def _draw(self, sender: ChatSender, key: MessageKey) -> None:
        page = await self._pages.of(sender.owner, key.subject_id)
        night = page.event
        if night.stage is Stage.RUNNING and key.chat.in_group:
            await self.show(sender, key, late_call(sender.locale, page), night.topic, last=False)
        elif night.stage is not Stage.CALLING:
            await self.take_down(sender, key)
