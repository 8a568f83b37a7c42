import pytest

from bot.chat.delivery.budgets import ChatBudget, Urgency
from tests.bot.story.people import from_bot

HANDS = "6S 6H 6D | 9S"


async def test_a_deleted_message_is_sent_anew(world):
    north, east = await world.game(HANDS)
    world.telegram.delete(world.table)
    world.telegram.delete(east.hand)
    world.expects_refusals = True
    await north.play("6♠")
    await east.play("9♠")
    assert "6♠ ← 9♠" in world.shows
    assert len(world.refused_calls) == 2


@pytest.mark.world(speedup=100)
async def test_quick_moves_cost_a_group_at_most_twelve_edits_a_minute(world):
    people = await world.gather(4)
    await world.deal(people[:2])
    await world.deal(people[2:])
    start = len(world.telegram.calls)
    await world.play_out(people)
    edits = [call.at for call in world.calls_to(world.group, start) if "edit" in call.method]
    assert len(edits) > 12
    assert all(later - first >= 60 / 100 for first, later in zip(edits, edits[12:], strict=False))


async def test_a_stalled_chat_delays_no_other_and_then_gets_only_the_latest(world):
    north, east = await world.game(HANDS)
    stall = world.telegram.stall(chat=world.group)
    world.faulty, edits = True, world.table.edits
    for card in ("6♠", "6♥", "6♦"):
        await north.play(card)
        await world.telegram.until(lambda card=card: f"{card} ← ?" in east.sees)
    stall.heal()
    world.faulty = False
    await world.settle()
    assert "6♦ ← ?" in world.shows
    assert world.table.edits <= edits + 2


async def test_after_a_429_only_that_chat_waits_and_for_as_long_as_it_was_told(world):
    north, east = await world.game(HANDS)
    world.telegram.fail(429, chat=world.group, times=1, retry_after=1)
    start = len(world.telegram.calls)
    await north.play("6♠")
    refused, retried = world.calls_to(world.group, start)
    assert retried.at - refused.at >= 1
    assert "6♠ ← ?" in world.shows
    assert "6♠ ← ?" in east.sees


async def test_an_edit_that_timed_out_after_success_is_not_an_error(world):
    north, _ = await world.game(HANDS)
    world.telegram.fail(504, chat=world.group, times=1, after_success=True)
    world.expects_refusals = True
    await north.play("6♠")
    assert "6♠ ← ?" in world.shows
    assert len(from_bot(world.group)) == 2


async def test_a_move_counts_even_if_its_answer_comes_too_late(world):
    north, east = await world.game(HANDS)
    world.telegram.fail(400, "Bad Request: query is too old", method="answerCallbackQuery")
    north.press("6♠")
    await world.settle()
    assert "6♠ ← ?" in east.sees


async def test_a_result_that_could_not_be_sent_is_sent_after_a_restart(world):
    north, east = await world.game(HANDS)
    await east.play("More", "Surrender")
    outage = world.telegram.fail(502, method="sendMessage")
    world.faulty = True
    await east.play("Yes, surrender")
    await world.stop()
    outage.heal()
    world.faulty = False
    await world.start()
    assert all("East is the fool" in text for text in (world.last, north.last, east.last))
    assert not world.sql("SELECT * FROM outbox") + world.sql("SELECT * FROM screens")


@pytest.mark.world(speedup=10, overall_per_second=12)
async def test_an_overall_pace_keeps_all_chats_within_it(world):
    await world.restart(overall_messages_per_second=12)
    people = await world.game(6, "deck=36")
    await people[0].surrender()
    assert all("fool" in person.last for person in people)


async def test_a_tap_on_an_outdated_hand_brings_the_present_one_at_once(world, monkeypatch):
    north, _, south = await world.game("6S | 9S | 7H")
    wait = ChatBudget.wait

    def crowded(budget, urgency, queued_at):
        return 3600 if urgency is Urgency.BYSTANDER else wait(budget, urgency, queued_at)

    monkeypatch.setattr(ChatBudget, "wait", crowded)
    world.faulty = True
    await north.play("6♠")
    assert "6♠ ← ?" not in south.sees
    assert await south.tap("7♥", south.hand)
    await world.telegram.until(lambda: "6♠ ← ?" in south.sees, 20)


async def test_a_hand_that_could_not_be_made_is_tried_again(world, monkeypatch):
    north, east = await world.game(HANDS)
    world.expects_errors, snapshot_of, faults = True, world.core.tables.snapshots.of, [OSError] * 3

    async def failing(*arguments):
        if faults:
            raise faults.pop()
        return await snapshot_of(*arguments)

    monkeypatch.setattr(world.core.tables.snapshots, "of", failing)
    await north.play("6♠")
    assert "Your move" in east.sees
