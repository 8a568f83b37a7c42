import pytest
from aiogram.exceptions import TelegramBadRequest
from aiogram.types import ReplyParameters


@pytest.fixture
def bob(telegram, group):
    bob = telegram.add_user("Bob")
    telegram.join(bob, group)
    telegram.updates.clear()
    return bob


@pytest.fixture
def status(bot, group):
    async def status(user):
        return (await bot.get_chat_member(group.id, user.id)).status

    return status


@pytest.mark.parametrize("error", ["have no write access", "CHAT_WRITE_FORBIDDEN"])
async def test_the_bot_can_be_muted_without_being_told(telegram, bot, fetch, group, post, error):
    telegram.mute_bot(group, error=error)
    with pytest.raises(TelegramBadRequest, match=error):
        await bot.send_message(group.id, "table")
    with pytest.raises(TelegramBadRequest, match=error):
        await bot.edit_message_text("over", chat_id=group.id, message_id=post.id)
    telegram.mute_bot(group, False)
    assert await bot.edit_message_text("over", chat_id=group.id, message_id=post.id)
    assert await fetch() == []


async def test_a_topic_is_deleted_with_its_messages_and_no_update(telegram, bot, fetch, add_group):
    forum = add_group(forum=True)
    general = await bot.send_message(forum.id, "hello")
    topic = telegram.add_topic(forum, "Games")
    await bot.send_message(forum.id, "table", message_thread_id=topic)
    telegram.updates.clear()
    before = set(forum.messages)
    telegram.delete_topic(forum, topic)
    assert set(forum.messages) == {number for number in before if number <= general.message_id}
    assert await fetch() == []
    with pytest.raises(TelegramBadRequest, match="message thread not found"):
        await bot.send_message(forum.id, "table", message_thread_id=topic)


async def test_the_bot_can_join_a_supergroup_before_it_hears_of_the_upgrade(
    telegram, fetch, add_group
):
    group = add_group(supergroup=False)
    old_id = group.id
    telegram.upgrade(group, join_first=True)
    joined, old, new = (update.event for update in await fetch())
    statuses = (joined.old_chat_member.status, joined.new_chat_member.status)
    assert (joined.chat.id, statuses) == (group.id, ("left", "member"))
    assert (old.chat.id, old.migrate_to_chat_id) == (old_id, group.id)
    assert (new.chat.id, new.migrate_from_chat_id) == (group.id, old_id)


@pytest.mark.parametrize("options", [{"privacy_mode": False}])
async def test_comments_are_a_thread_under_a_channels_post(telegram, fetch, ann, group):
    post = telegram.channel_post(group)
    comment = telegram.say(ann, group, "nice", reply_to=post)
    answer = telegram.say(ann, group, "/play", reply_to=comment)
    forward, *comments = (update.message for update in await fetch())
    assert (forward.is_automatic_forward, forward.sender_chat.type) == (True, "channel")
    assert forward.forward_origin.chat == forward.sender_chat
    assert [(c.message_thread_id, c.is_topic_message) for c in comments] == [(post.id, None)] * 2
    assert (post.thread, comment.thread, answer.thread) == (None, post.id, post.id)


async def test_only_a_reply_by_the_bot_lands_among_the_comments(telegram, bot, fetch, ann, group):
    post = telegram.channel_post(group)
    comment = telegram.say(ann, group, "/play", reply_to=post)
    with pytest.raises(TelegramBadRequest, match="message thread not found"):
        await bot.send_message(group.id, "lobby", message_thread_id=post.id)
    await bot.send_message(group.id, "outside")
    await bot.send_message(group.id, "in", reply_parameters=ReplyParameters(message_id=comment.id))
    *_, outside, inside = group.messages.values()
    assert (outside.thread, inside.thread) == (None, post.id)
    telegram.tap(ann, inside, "join").cancel()
    tapped = (await fetch())[-1].callback_query.message
    assert (tapped.message_thread_id, tapped.reply_to_message.message_id) == (post.id, comment.id)


async def test_a_member_is_told_from_an_admin_and_a_stranger(
    telegram, bot, status, ann, bob, group
):
    stranger = telegram.add_user("Eve")
    assert [await status(user) for user in (ann, bob, stranger)] == ["creator", "member", "left"]
    group.admins.add(bob.id)
    assert await status(bob) == "administrator"
    with pytest.raises(TelegramBadRequest, match="invalid user_id"):
        await bot.get_chat_member(group.id, 1)


async def test_a_hidden_admin_passes_for_a_plain_member(bot, status, ann, group):
    group.hidden_admins.add(ann.id)
    assert (await bot.get_chat_administrators(group.id), await status(ann)) == ([], "member")


async def test_hidden_members_leave_the_bot_only_itself_and_the_admins(bot, status, bob, group):
    group.members_hidden = True
    with pytest.raises(TelegramBadRequest, match="CHAT_ADMIN_REQUIRED"):
        await status(bob)
    assert await status(bot) == "member"
    assert len(await bot.get_chat_administrators(group.id)) == 1


@pytest.mark.parametrize(
    ("how", "after", "by"), [("ban", "kicked", "Ann"), ("leave", "left", "Bob")]
)
async def test_a_member_goes_and_comes_back_as_no_admin(
    telegram, fetch, status, bob, group, how, after, by
):
    group.admins.add(bob.id)
    getattr(telegram, how)(bob, group)
    [update] = await fetch()
    assert (update.message.left_chat_member.id, update.message.from_user.first_name) == (bob.id, by)
    assert await status(bob) == after
    telegram.join(bob, group)
    assert await status(bob) == "member"


async def test_a_ban_can_be_silent(telegram, fetch, status, bob, group):
    telegram.ban(bob, group, silently=True)
    assert (await status(bob), await fetch()) == ("kicked", [])


@pytest.mark.parametrize(
    ("options", "bare"), [({}, []), ({"privacy_mode": False}, ["/lost", "/lost_too"])]
)
async def test_a_bare_command_goes_to_the_bot_that_posted_last(
    telegram, bot, fetch, ann, group, post, bare
):
    telegram.other_bot_posts(group)
    telegram.say(ann, group, "/lost")
    await bot.edit_message_text("an edit is no post", chat_id=group.id, message_id=post.id)
    telegram.say(ann, group, "/lost_too")
    telegram.say(ann, group, "/play@durak_bot")
    await bot.send_message(group.id, "table")
    telegram.say(ann, group, "/play")
    assert [update.message.text for update in await fetch()] == [*bare, "/play@durak_bot", "/play"]
