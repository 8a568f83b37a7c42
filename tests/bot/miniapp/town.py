"""A player who has been here a week: friends, games, tables to join and events to come."""

from colorsys import hsv_to_rgb
from io import BytesIO

from PIL import Image, ImageDraw

from tests.bot.miniapp.steps import open_apps, play_out
from tests.bot.story import cups

OTHERS = ["East", "South", "West", "North-North-West by North of the Compass", "South-East"]
ENTRANTS = ["Alpha", "Bravo", "Delta", "Echo", "Kilo", "Lima"]
HOUR = 3600
HANDS = "6S AH 7H 10D JD AC", "7S 8S 8H 9H KD QD", "9S 10S JS QS 10H JH"


def photo(hue):
    """A head and shoulders, as a JPEG."""
    dark, light = (tuple(int(255 * v) for v in hsv_to_rgb(hue, s, 0.9)) for s in (0.7, 0.1))
    draw = ImageDraw.Draw(image := Image.new("RGB", (160, 160), dark))
    for box in ((50, 26, 110, 90), (22, 98, 138, 220)):
        draw.ellipse(box, light)
    image.save(file := BytesIO(), "JPEG")
    return file.getvalue()


async def handle_of(page):
    return (await page.look("purse"))["person"]["handle"]


async def befriend(*pages):
    for page, other in (pages, pages[::-1]):
        await page.do("befriend", person=await handle_of(other))


async def members(world, names=2):
    """People whom the bot has seen in the group."""
    people = await world.gather(names)
    for person in people:
        await person.say("/help", world.group)
    return people


async def group_of(page):
    return (await page.look("groups"))["rows"][0]["id"]


async def announce(world, page, kind, after=HOUR, **choices):
    """In the page's group. Returns the event's token."""
    when = {"starts_at": int(world.clocks.now() + after)}
    return await page.do("announce", kind=kind, group=await group_of(page), choices=choices, **when)


async def play(world, people, pages, options="deck=24"):
    await world.deal(people, None, options)
    await play_out(world, pages)
    for page in pages:
        await page.do("home")


async def begin_games_over_days(world, player, others):
    """Two in which the player must defend, and one that waits."""
    for leader, *rest in (others[:1], others[3:5]):
        await world.deal([leader, player, *rest], " | ".join(HANDS[: 2 + len(rest)]), "speed=days")
        await leader.play("6♠")
    await world.deal([others[1], player], " | ".join(HANDS[:2]), "speed=days")


async def lived_in(world, language):
    """Returns the player, who is the admin of a group."""
    north, *others = await members(world, ["North", *OTHERS, *ENTRANTS])
    for n, person in enumerate([north, *others[:4:2]]):
        person.user.photo = photo(n / 3 + 0.05)
    await begin_games_over_days(world, north, others)
    own, *pages = await open_apps(world, [north, *others[:5]])
    for seats in (2, 2, 2, 3, 4):
        await play(world, [north, *others[: seats - 1]], [own, *pages[: seats - 1]])
    for friend in (pages[0], pages[1], pages[3]):
        await befriend(own, friend)
    await pages[2].do("befriend", person=await handle_of(own))

    await announce(world, own, "tournament", 300, stake="100")
    await world.wait(6)
    for person in others[5:]:
        await person.tap("Register", world.group)
    await cups.start(world)
    await cups.play_round(world, others[5:])
    night = await announce(world, own, "night", 5 * HOUR)
    await pages[0].do("sign_up", token=night)

    await pages[1].do("open", where=await group_of(own), choices={"transfer": "on"})
    await pages[3].do("open", choices={"stake": "500", "seats": "3", "cheating": "on"})
    await pages[4].do("open", choices={"stake": "0", "teams": "on"})
    await own.do("solo", level="normal", choices={"seats": "3"})
    await own.do("home")
    await own.do("language", code=language)
    await own.close()
    return north
