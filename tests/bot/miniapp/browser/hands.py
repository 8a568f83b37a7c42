"""Three ways to make a move on a phone's page, each by the browser's real input events."""

import time

from tests.bot.miniapp.browser.phone import LOOK_MS, STEP_MS

# Lets the cards land, and finds a part of the element that no other covers.
BARE_POINT = """element => {
  for (const motion of document.getAnimations())
    if (motion.effect.getComputedTiming().endTime < 5000) motion.finish();
  if (!element.closest(".stage")) element.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = element.getBoundingClientRect();
  const points = [[.5, .5], [.25, .25], [.15, .2], [.3, .12]]
    .map(([across, down]) => [x + width * across, y + height * down]);
  return points.find(point => element.contains(document.elementFromPoint(...point)));
}"""
HAS_FOCUS = "element => element === document.activeElement"
MOST_PRESSES = 40


def offered(frame):
    return frame["legal"] + [f"challenge {card}" for card in frame["challenges"]]


class Hand:
    def __init__(self, phone):
        self.phone = phone
        self.page = phone.page

    async def play(self, move):
        """Make a move, written as the socket has it, once the page offers it."""
        phone, (kind, *cards) = self.phone, move.split()
        listed = f"attack {cards[0]}" if kind == "attack" else move
        await phone.shows(lambda frame: listed in offered(frame))
        made = len(phone.moves)
        if kind == "beat":
            await self.lay(cards[1], phone.card(cards[0]))
        elif kind in ("transfer", "show"):
            await self.lay(cards[0], phone.app.locator(f".drop.{kind}"))
        elif kind == "challenge":
            await self.touch(phone.card(cards[0]))
            await self.press("Challenge")
        elif kind == "attack":
            await self.lay(cards[0], None, with_mates=len(cards) > 1)
        else:
            await self.say(kind)
        await phone.moved(made + 1)
        assert phone.moves[made:] == [move]

    async def press(self, *labels):
        for label in labels:
            await self.touch(await self.phone.button(label))


class Pointer(Hand):
    async def lay(self, card, place, with_mates=False):
        start = await self.point_on(self.phone.card(card))
        middle = [side / 2 for side in self.page.viewport_size.values()]
        end = await self.point_on(place) if place else middle
        await self.down(*start)
        if with_mates:
            await self.phone.wait(2 * STEP_MS)  # a long press
        for share in (0.5, 1):
            await self.move(*(a + (b - a) * share for a, b in zip(start, end, strict=True)))
        await self.up()

    async def touch(self, place):
        await self.tap(*await self.point_on(place))

    async def say(self, _move):
        await self.touch(self.phone.app.locator(".action button"))

    async def point_on(self, place):
        await self.phone.until(place.count)
        await self.phone.wait(LOOK_MS)
        point = await place.evaluate(BARE_POINT)
        assert point, f"{place} is covered"
        return point


class Mouse(Pointer):
    """It takes its time, so a card goes only where it is put down."""

    async def down(self, x, y):
        await self.page.mouse.move(x, y)
        await self.page.mouse.down()

    async def move(self, x, y):
        await self.page.mouse.move(x, y)
        await self.phone.wait(STEP_MS)

    async def up(self):
        await self.page.mouse.up()

    async def tap(self, x, y):
        await self.page.mouse.click(x, y)


class Finger(Pointer):
    """It lets go while still moving, which is a flick."""

    _session = None

    async def down(self, x, y):
        self._time = time.time()
        await self._touch("touchStart", {"x": x, "y": y})

    async def move(self, x, y):
        await self._touch("touchMove", {"x": x, "y": y})

    async def up(self):
        await self._touch("touchEnd")

    async def tap(self, x, y):
        await self.page.touchscreen.tap(x, y)

    async def _touch(self, kind, *points):
        self._session = self._session or await self.page.context.new_cdp_session(self.page)
        self._time += 0.01  # the browser sees the same speed, however busy the machine is
        event = {"type": kind, "touchPoints": points, "timestamp": self._time}
        await self._session.send("Input.dispatchTouchEvent", event)


class Keyboard(Hand):
    async def lay(self, card, place, with_mates=False):
        await self.phone.wait(LOOK_MS)
        await self._go_to(self.phone.card(card))
        await self.page.keyboard.press("Shift+Enter" if with_mates else "Enter")
        if await self.phone.app.locator(".target:focus").count():
            await self._go_to(place)
            await self.page.keyboard.press("Enter")

    async def touch(self, place):
        await self.phone.wait(LOOK_MS)
        await self._go_to(place, "Tab")
        await self.page.keyboard.press("Enter")

    async def say(self, move):
        await self.page.keyboard.press(move[0])

    async def _go_to(self, place, key="ArrowRight"):
        for _ in range(MOST_PRESSES):
            if await place.evaluate(HAS_FOCUS):
                return
            await self.page.keyboard.press(key)
        raise AssertionError(f"{key} never reaches {place}")
