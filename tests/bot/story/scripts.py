"""Short games whose every card is known."""

# With no talon, two full bouts end this game.
FOUR = "9S 9H 9D 9C 10S 10H | JS JH 10D 10C QS QH | JD JC KS KH KD QC | QD KC AS AH AD AC"
FOUR_RULES = "deck=24 first-five=off"
FIRST_BOUT = "9♠/J♠ 9♥/J♥ 9♦/10♦ 9♣/10♣ 10♠/Q♠ 10♥/Q♥"
LAST_BOUT = "J♦/Q♦ J♣/K♣ K♠/A♠ K♥/A♥ K♦/A♦ Q♣/A♣"
PAIR = "6S 7H 8D | 7S 8H 9D"


async def bout(attacker, defender, pairs):
    """Like "6♠/7♠ 7♥/Take"."""
    for pair in pairs.split():
        attack, answer = pair.split("/")
        await attacker.play(attack)
        await defender.play(answer)


async def play_four(people, *, draw=False):
    """They go out in their order, and the last is the fool unless it is a draw."""
    await bout(*people[:2], FIRST_BOUT)
    await bout(*people[2:], LAST_BOUT if draw else LAST_BOUT.replace("A♣", "Take"))


async def rated_win(world, winner, fool, options=""):
    """The fool gives up in the third bout."""
    await world.deal([winner, fool], PAIR, options)
    await bout(winner, fool, "6♠/Take 7♥/Take")
    await fool.surrender()
