"""One member's commands do not slow the group's table. The real queues run on virtual time."""

import asyncio
import time
from itertools import count

import pytest

from bot.chat.delivery.budgets import Urgency
from bot.chat.delivery.queues import ChatQueues, SendJob
from bot.chat.delivery.replies import BURST, Replies
from bot.core.chats import Chat
from bot.core.clocks import Clocks
from bot.core.people import Player
from tests.simulation.loop import VirtualLoop

GROUP = Chat.of_group(1)
MOVES = 60


class Senders:
    """Gives a job, in place of a sender, the function that counts one call."""

    async def to(self, _chat, spend):
        return lambda: spend(0)


async def play(seconds_a_move, spam):
    """How long each move took to show, and how many commands were answered."""
    queues = ChatQueues(Senders(), 60, None, Clocks())
    replies, spammer = Replies(queues, Clocks()), Player(1, 1, "Spammer")
    unshown, delays, answers = [], [], []

    async def redraw(call):
        call()
        delays.extend(time.monotonic() - moved_at for moved_at in unshown)
        unshown.clear()

    async def answer(call):
        answers.append(call())

    async def send_commands():
        for command in count() if spam else ():
            replies.post(GROUP, spammer, command, answer)
            await asyncio.sleep(1)

    spamming = asyncio.create_task(send_commands())
    for _ in range(MOVES):
        await asyncio.sleep(seconds_a_move)
        unshown.append(time.monotonic())
        queues.put(GROUP, "table", SendJob(redraw, Urgency.BYSTANDER))
    spamming.cancel()
    await queues.close(60)
    return delays, len(answers)


def on_virtual_time(work):
    loop = VirtualLoop(0)
    with loop.as_the_only_clock(), asyncio.Runner(loop_factory=lambda: loop) as runner:
        return runner.run(work)


@pytest.mark.parametrize("seconds_a_move", [2, 6, 15])
def test_a_command_a_second_delays_no_move_and_its_sender_is_still_answered(seconds_a_move):
    quiet, _ = on_virtual_time(play(seconds_a_move, spam=False))
    delays, answers = on_virtual_time(play(seconds_a_move, spam=True))
    assert len(delays) == MOVES
    assert max(delays) < max(quiet) + 0.1
    assert answers > BURST
