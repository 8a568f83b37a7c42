"""By webhook, one update can wait at Telegram for a retry while later ones pass it."""

from tests.bot.operations.test_operations import look_at_queue, use_webhook
from tests.bot.story.scripts import PAIR


async def test_a_tap_that_waits_while_other_chats_updates_flow_costs_its_player_nothing(
    world, port
):
    north, east, south = await world.gather(3)
    await use_webhook(world, port)
    await world.deal([north, east], PAIR)
    await world.wait(41)
    await world.telegram.until(lambda: "Time is running out" in north.sees)
    await world.settle()

    hold = world.telegram.webhook.hold(lambda update: "callback_query" in update)
    north.press("6♠")
    world.faulty = True
    for _ in range(6):
        await south.say("/rules")
        await world.wait(10)
        await look_at_queue(world)
    hold.release()
    world.faulty = False
    await world.settle()
    assert "6♠ ← ?" in east.sees


async def test_an_old_block_that_arrives_after_the_unblocking_is_ignored(world, port):
    north, east = await world.game(PAIR)
    await use_webhook(world, port)

    def is_block(update):
        return "my_chat_member" in update and "kicked" in str(
            update["my_chat_member"]["new_chat_member"]
        )

    hold = world.telegram.webhook.hold(is_block)
    world.telegram.block(east.user)
    world.telegram.block(east.user, blocked=False)
    await world.telegram.until(lambda: world.telegram.updates.pending == 1)
    hold.release()
    await world.settle()
    await north.play("6♠")
    assert "6♠ ← ?" in east.sees
