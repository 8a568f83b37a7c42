"""Talk and waiting, as the players and their group see them."""

from tests.bot.story.people import from_bot, labels, spot_of

HANDS = "6S 6H 7D | 9S 9H 10S | 8C"


def bottom(person):
    return list(person.chat.messages.values())[-1]


async def test_typed_text_moves_into_the_hands_with_no_new_message(world):
    north, east, south = await world.game(HANDS)
    since, spot = len(world.telegram.calls), spot_of(north.hand, "6♠")
    await east.say("<b>hurry</b> up @all, I hold 10♠")
    for person in (north, east, south):
        assert "💬 East: <b>hurry<∕b> up ＠all, I hold 10♠" in person.sees
        assert bottom(person) is person.hand
    assert not [call for call in world.telegram.calls[since:] if call.method.startswith("send")]
    assert not world.calls_to(world.group, since)
    await east.play("😂")
    assert "💬😂" in north.sees
    assert spot_of(north.hand, "6♠") == spot


async def test_the_secrecy_check_excuses_a_named_card_only_inside_the_remark(world):
    north, east, _ = await world.game(HANDS)
    await east.say("10♠")
    world.secrecy.read_frame({"hand": ["10♠"]}, world.player_id(north.user.id))
    assert world.secrecy.leaks.pop() == {"hand": ["10♠"]}


async def test_a_refused_message_stays_and_the_hand_below_it_says_why(world):
    north, east = world.person("North"), world.person("East", "es")
    await north.say("hello?")
    assert (north.last.count("\n"), labels(bottom(north))) == (0, [["🃏 Menu"]])
    await north.browse("/play", "Quick game")
    await east.say("/play")
    await east.send("quick:0", bottom(east))
    await north.say("hurry up")
    assert "only reactions and set phrases" in north.sees
    assert list(north.chat.messages.values())[-2].text == "hurry up"
    assert bottom(north) is north.hand
    await north.play("💬", "Good luck!")
    assert "North: ¡Buena suerte!" in east.last
    assert "hurry" not in east.heard
    assert "set phrases" not in north.sees


async def test_a_report_from_the_hand_mutes_and_shows_a_moderator_the_words(world, caplog):
    caplog.set_level("DEBUG", "bot")
    moderator = await world.moderator()
    north, east, south = await world.game(HANDS)
    await north.say("you <i>turnip</i>")
    await east.play("💬")
    assert "muted" in await east.tap("Report")
    assert "turnip" not in east.sees
    assert "turnip" in south.sees
    await moderator.browse("/mod", "Reports")
    assert "North: you <i>turnip<∕i>" in moderator.last
    await moderator.tap("All that both said")
    assert b"turnip" in bottom(moderator).document.data
    await east.play("🔇 North")
    assert "turnip" in east.sees
    assert "turnip" not in caplog.text


async def test_everyone_sees_the_time_and_the_group_calls_an_idle_player_once(world):
    north, east, south = await world.game(HANDS)
    for text in (east.sees, world.shows):
        assert "Waiting for North to lead. ⏱ 60 s" in text
    await world.wait(41)
    assert f"tg://user?id={north.user.id}" in from_bot(world.group)[-1].html
    assert "⏰ 20 s" in south.sees
    await north.play("Reserve turn")
    assert "⏱ 80 s · reserve turn" in world.shows
    await world.wait(61)
    assert "Time is running out" in north.sees
    assert "Reserve" not in str(labels(north.hand))
    assert sum("is waiting for you" in str(c.params) for c in world.calls_to(world.group)) == 1
    await world.wait(21)
    assert "North is the fool" in world.last
    assert "🥇" not in world.last + world.shows + east.heard


async def test_nobody_else_sees_the_time_for_throwing_in(world):
    north, east, south = await world.game(HANDS)
    await north.play("6♠")
    await east.play("9♠")
    assert "⏱" in north.sees
    assert "⏱" not in east.sees + south.sees + world.shows


async def test_one_who_is_out_talks_on_and_gets_their_hand_back_from_under_other_pages(world):
    hands = "9S 9H 9D 9C 10S 10H | 10D 10C | JS | JH"
    north, east, south, _ = await world.game(hands, "deck=24 first-five=off")
    await north.play("9 ×4")
    await east.play("10♦", "Take")
    await north.play("10♠", "10♥")
    assert "You are out" in north.sees
    await north.say("/profile")
    await north.say("good luck, all")
    assert "North: good luck, all" in south.sees
    assert bottom(north) is north.hand
    await north.play("Talk", "Thanks!")
    assert "North: Thanks!" in east.sees
