"""Every screen round the table, reached by taps: empty and full, with axe-core's verdict on each.

With SCREENSHOTS set to a folder, it walks in more languages, sizes and themes, and saves pictures.
"""

import os
import time
from itertools import product
from pathlib import Path

import pytest

from bot.locales import locale_for
from bot.miniapp.words import WORDS
from tests.bot.miniapp.browser.hands import Mouse
from tests.bot.miniapp.town import lived_in

AXE = Path(__file__).parents[4] / "node_modules/axe-core/axe.min.js"
SCREENSHOTS = os.environ.get("SCREENSHOTS")
LANGUAGES = ["en", "ru", "de"] if SCREENSHOTS else ["de"]
HEIGHTS = {320: 568, 390: 760}
LOOKS = [*product(HEIGHTS, ["light", "dark"])] if SCREENSHOTS else [(320, "light"), (390, "dark")]
SETTINGS = {"turn_seconds": 600, "payments": True, "operator_contact": "@operator"}

pytestmark = [
    pytest.mark.world(mini_app=True, settings=SETTINGS),
    pytest.mark.skipif(not AXE.exists(), reason="run `npm ci`"),
]

# Each line starts where the one before has ended. A tap is a word's key or, with a dot, a selector.
FOR_ANYONE = {
    "home": "",
    "tables": "public_tables",
    "filter": "filter",
    "open": "close open_table",
    "open-all": "more_rules",
    "ladder": "tab_play ladder",
    "locked-rung": ".rung:nth-child(8)",
    "computer": "free_game",
    "puzzle": "tab_play daily",
    "events": "back events",
    "rules": "tab_play how_to_play",
    "rating": "tab_boards",
    "season": "season",
    "seasons": "past_seasons",
    "championship": "back championship",
    "friends": "tab_friends",
    "shop": "tab_shop",
    "ware": ".wares>:nth-child(2)>button",
    "coins": "close .packs>button",
    "profile": "close tab_profile",
    "achievements": "achievements",
    "settings": "back settings",
    "deletion": "delete_account",
    "privacy": "keep_account privacy",
    "history": "tab_profile history",
}
FOR_A_REGULAR = {
    "replay": ".entry",
    "replay-move": "next_move next_move next_move",
    "review": "review",
    "hands": "all_hands",
    "deal": "close verify_deal",
    "card": "close back tab_friends .part:last-of-type>ul>li>.entry",
    "request": "close .entry",
    "report": "report",
    "bracket": "cancel tab_play events .entry",
    "match": "button.match:has(.live)",
    "night": "close back .row-of:nth-child(2)>.entry",
    "group": "tab_play .row-of[data-id^=group]>.entry",
    "dates": "championship_dates",
    "default-rules": "close default_rules",
    "announce": "close announce",
    "open-days": "tab_play over_days",
    "days": "tab_play .row-of.mine>.entry",
    "recap": ".recap>button",
    "orders": "close orders",
    "next-game": "close .onward-game",
    "lobby": "back open_table open_table",
    "invite": "invite",
    "lobby-rules": "close other_rules",
    "cut": "close verify_deal",
    "away-from-lobby": "close back",
    "guests": "back_to_table easy hard",
    "table": "start",
    "menu": "menu",
    "result": "surrender yes_surrender",
}
FLAWS = """async () => {
  for (const motion of document.getAnimations())
    if (motion.effect.getComputedTiming().endTime < 20000) motion.finish();
  const { violations } = await axe.run({ resultTypes: ["violations"] });
  const flaws = violations.filter(({ impact }) => ["serious", "critical"].includes(impact))
    .flatMap(({ id, nodes }) => nodes.map(node => `${id}: ${node.html} ${node.failureSummary}`));
  for (const part of document.querySelectorAll("button, select, input, h1, h2, p, .panel")) {
    if (part.closest("[inert], .unseen") || !part.offsetWidth) continue;
    const least = part.matches("button, select, input") && !part.closest(".stage") ? 44 : 0;
    if (Math.min(part.offsetWidth, part.offsetHeight) < least)
      flaws.push(`small: ${part.outerHTML}`);
    if (part.getBoundingClientRect().right > innerWidth + 1 && !part.closest(".bracket"))
      flaws.push(`too wide: ${part.outerHTML}`);
  }
  return flaws.map(flaw => flaw.slice(0, 400));
}"""
CHANGED = "text => document.body.innerText !== text"
LOADED = """() => document.querySelector("main > *")
  && !document.querySelector("[aria-busy=true], .skeleton, .purse:empty")"""


async def tap(phone, language, what):
    layer = phone.page.locator(".sheet, main:not([inert]), footer:not([inert])")
    if "." in what:
        place = layer.locator(what).first
    else:
        name = locale_for(language)(WORDS[what])
        exactly = layer.get_by_role("button", name=name, exact=True)
        await phone.until(layer.get_by_role("button", name=name).count)
        place = exactly if await exactly.count() else layer.get_by_role("button", name=name)
        place = place.last
    await place.evaluate("element => element.scrollIntoView({ block: 'center' })")
    point = await Mouse(phone).point_on(place)
    before = await phone.page.inner_text("body")
    await Mouse(phone).tap(*point)
    await phone.until(lambda: phone.page.evaluate(CHANGED, before))


async def walk(world, phone, language, screens, pictures):
    """Returns the flaws of all screens."""
    await phone.page.clock.set_system_time(time.time() + world.skipped_seconds)
    await phone.page.clock.resume()  # axe-core needs timers
    await phone.page.reload()
    await phone.page.evaluate(AXE.read_text(encoding="utf-8"))
    await phone.until(lambda: phone.page.evaluate(LOADED))
    flaws = {}
    for name, taps in screens.items():
        for what in taps.split():
            await tap(phone, language, what)
            await world.settle()
            await phone.until(lambda: phone.page.evaluate(LOADED))
        if name == "result":
            await phone.result()
        flaws[name] = await phone.page.evaluate(FLAWS)
        if SCREENSHOTS:
            await phone.wait(3000)
            await phone.page.screenshot(path=Path(SCREENSHOTS, f"{pictures}-{name}.png"))
    return [f"{name}: {flaw}" for name, found in flaws.items() for flaw in found]


@pytest.mark.usefixtures("first_move_was_a_blunder")
@pytest.mark.parametrize("state", ["empty", "full"])
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("width", "scheme"), LOOKS)
async def test_every_screen_opens_and_has_no_flaw(world, open_app, state, language, width, scheme):
    if state == "full":
        person, screens = await lived_in(world, language), FOR_ANYONE | FOR_A_REGULAR
    else:
        person, screens = world.person("North", language), FOR_ANYONE
    options = {"viewport": {"width": width, "height": HEIGHTS[width]}, "color_scheme": scheme}
    phone = await open_app(person, device_scale_factor=2 if SCREENSHOTS else 1, **options)
    pictures = f"{state}-{language}-{width}-{scheme}"
    flaws = await walk(world, phone, language, screens, pictures)
    assert not flaws, "\n".join(flaws)
