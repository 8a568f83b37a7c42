import asyncio
import time
from unittest.mock import Mock

from bot.chat.delivery.budgets import ChatBudget, FloodWaits, OverallBudget, RateLimiter, Urgency
from bot.core.chats import Chat
from bot.core.clocks import Clocks


def spent(chat, times):
    budget = ChatBudget(chat, 60, Clocks())
    for _ in range(times):
        budget.spend(Urgency.PROMPT)
    return budget


def test_a_bystander_leaves_the_last_call_of_a_burst_for_a_prompt():
    budget = spent(Chat.of_player(1), 2)
    assert (
        budget.wait(Urgency.PROMPT, time.monotonic())
        == 0
        < budget.wait(Urgency.BYSTANDER, time.monotonic())
    )


def test_a_table_does_not_give_way_to_a_busy_finger_for_ever():
    budget, now = spent(Chat.of_group(1), 5), time.monotonic()
    assert budget.wait(Urgency.BYSTANDER, now - 21) == 0 < budget.wait(Urgency.BYSTANDER, now)


def test_a_private_chat_slows_down_after_a_429():
    slowed = spent(Chat.of_player(1), 0)
    slowed.slow_down(1)
    for _ in range(3):
        slowed.spend(Urgency.PROMPT)
    assert (
        slowed.wait(Urgency.PROMPT, time.monotonic())
        > 1
        >= spent(Chat.of_player(1), 3).wait(Urgency.PROMPT, time.monotonic())
    )


def test_a_call_much_slower_than_the_rest_was_a_flood_wait_and_a_steady_lag_is_none():
    waits = FloodWaits(Clocks())
    assert [waits.within(seconds) for seconds in (1, 1, 1.25, 4, 1)] == [0, 0, 0, 3, 0]


def test_after_a_long_flood_wait_a_private_chat_gets_at_most_twenty_calls_a_minute():
    budget = spent(Chat.of_player(1), 0)
    budget.slow_down(8)
    for _ in range(20):
        budget.spend(Urgency.PROMPT)
    assert 60 < budget.wait(Urgency.PROMPT, time.monotonic()) < 70


async def order_through(gate, urgencies):
    order = []

    async def enter(urgency):
        await gate.enter(lambda: urgency)
        order.append(urgency)

    await asyncio.gather(*map(enter, urgencies))
    return order


async def test_a_gate_admits_the_most_urgent_first():
    order = await order_through(
        RateLimiter(6, Clocks()), [Urgency.BULK, Urgency.BYSTANDER, Urgency.PROMPT]
    )
    assert order == [Urgency.BULK, Urgency.PROMPT, Urgency.BYSTANDER]


async def test_a_crowd_of_bystanders_leaves_a_gate_open_for_the_next_prompts():
    gate = RateLimiter(30, Clocks(speedup=0.001))
    crowd = [asyncio.create_task(gate.enter(lambda: Urgency.BYSTANDER)) for _ in range(9)]
    await asyncio.wait_for(order_through(gate, [Urgency.PROMPT] * 3), 20)
    assert sum(task.done() for task in crowd) == 2
    for task in crowd:
        task.cancel()


async def test_one_who_becomes_urgent_passes_a_crowd_that_is_not_asked_again():
    gate = RateLimiter(30, Clocks(speedup=0.001))
    callers = [Mock(return_value=Urgency.BULK) for _ in range(100)]
    crowd = [asyncio.create_task(gate.enter(caller)) for caller in callers]
    await asyncio.sleep(0)
    callers[-1].return_value = Urgency.PROMPT
    gate.reconsider(callers[-1])
    await asyncio.wait_for(crowd[-1], 20)
    assert {caller.call_count for caller in callers[:-1]} == {1}
    for task in crowd:
        task.cancel()


async def test_429s_from_several_chats_switch_the_overall_pace_on_for_five_minutes():
    now = 0
    overall, crowd = (
        OverallBudget(None, Clocks(steady=lambda: now)),
        [Urgency.BYSTANDER] * 8 + [Urgency.PROMPT],
    )
    overall.flooded(Chat.of_player(1))
    assert await order_through(overall, crowd) == crowd

    overall.flooded(Chat.of_player(2))
    overall.flooded(Chat.of_group(1))
    assert await order_through(overall, crowd) != crowd

    now += 301
    assert await order_through(overall, crowd) == crowd


async def test_bulk_notices_keep_to_their_own_pace_under_a_faster_overall_one():
    overall = OverallBudget(200, Clocks(speedup=0.001))
    crowd = [asyncio.create_task(overall.enter(lambda: Urgency.BULK)) for _ in range(30)]
    await asyncio.wait_for(order_through(overall, [Urgency.PROMPT] * 10), 20)
    assert 0 < sum(task.done() for task in crowd) <= 5
    for task in crowd:
        task.cancel()
