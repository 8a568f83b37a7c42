import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from io import BytesIO
from itertools import combinations
from random import Random

import pytest
from PIL import Image, ImageChops, ImageStat

from bot.chat.picture import THEMES, TablePicture, art, cards, marks
from bot.chat.picture.lettering import lettering
from bot.wording.names import tidy
from engine import Deal, Game, Pair, Rules
from engine.cards import full_deck
from engine.scoring.collectibles import COLLECTIBLES, Shelf
from scripts.render_card_art import VECTORS, render
from tests.engine.playouts import playout
from tests.engine.positions import after, position

HANDS = "6S 6H 7D | 8S 8H 9D | 10S JH"
POGONY = "6S 6H | 7S 8S 9S", "1 attack 6S 6H, 2 take"
LONG_NAMES = {
    1: "🔥Александра Петровна…🔥💎",
    2: "「Zoë Ångström-Müller」",
    3: "🤖 Normal #2",
    4: "Δημήτρης Παπαδόπουλ… #2",
    5: "WWWWWWWWWWWWWWWWWWWW",
    6: "Nguyễn Thị Phương",
}


def picture(game, **options):
    return TablePicture.of(game.view(), **options)


def pixels(picture):
    return Image.open(BytesIO(picture.draw()))


def looks_different(one, other):
    """Whether something stands out at a phone's width, beyond the noise of compression."""
    difference = ImageChops.difference(*(pixels(p).resize((320, 280)) for p in (one, other)))
    return max(most for _, most in difference.getextrema()) > 60


def labels(*names):
    """What a table of six shows at the seats of those with these names: a name, or a number."""
    seats = TablePicture.of(crowded(1), names=dict(enumerate(names, 1))).seats
    return [seat.name or seat.number for seat in seats[: len(names)]]


def crowded(pairs):
    """More than a game can hold: so many pairs, and still six big hands and both piles."""
    deck = Random(pairs).sample(full_deck(52), 52)
    return replace(
        Game(Deal.shuffled(Rules(deck=52), 6, Random(1))).view(),
        table=tuple(Pair(deck[2 * n], 1, deck[2 * n + 1]) for n in range(pairs)),
        hand_sizes=dict.fromkeys(range(1, 7), 18),
        marked=frozenset(range(1, 7)),
        discarded=28,
    )


@pytest.mark.parametrize("theme", THEMES)
def test_the_most_crowded_tables_stay_under_60_kb(theme):
    for pairs in (6, 12, 26):
        assert len(TablePicture.of(crowded(pairs), theme, LONG_NAMES).draw()) < 60_000


@pytest.mark.parametrize("pairs", [1, 2, 6, 12, 15, 24, 26])
def test_the_last_pair_of_a_full_table_can_be_seen(pairs):
    view = crowded(pairs)
    unbeaten = replace(view, table=(*view.table[:-1], view.table[-1]._replace(cover=None)))
    assert looks_different(TablePicture.of(view), TablePicture.of(unbeaten))


@pytest.mark.parametrize(
    "change",
    [
        {"talon": 1},
        {"talon": 0},
        {"trump_card": full_deck(36)[0]},
        {"discarded": 4},
        {"discarded": 0},
        {"hand_sizes": {1: 2, 2: 3, 3: 3}},
        {"attacker": 3},
        {"defender": 3},
        {"taken": True},
        {"marked": frozenset({3})},
        {"places": ((3,),)},
        {"table": ()},
    ],
    ids=str,
)
def test_whatever_a_spectator_sees_change_shows_on_a_phone(change):
    view = position(HANDS, "1 attack 6S", talon="QD AC").view()
    assert looks_different(TablePicture.of(view), TablePicture.of(replace(view, **change)))


def test_no_two_cards_look_alike():
    view = position(HANDS).view()
    tables = [(Pair(card, 1),) for card in full_deck(52)]
    assert len({TablePicture.of(replace(view, table=table)).draw() for table in tables}) == 52


def test_pictures_of_a_game_are_equal_just_when_their_bytes_are():
    games = playout(Rules(deck=24, cheating=True), 3, Random(1))[-50:]
    pictures = {picture(game) for game in games}
    assert len({each.draw() for each in pictures}) == len(pictures) < len(games)


def test_hidden_cards_leave_no_trace():
    one = position(HANDS, "1 attack 6S", talon="QD KD AC")
    other = position("6S QD KD | 10S JH 6H | 8S 8H", "1 attack 6S", talon="9D 7D AC")
    assert picture(one) == picture(other) == TablePicture.of(one.view(2))


def test_a_pass_needs_no_new_picture():
    game = position(HANDS, "1 attack 6S, 2 beat 6S 8S")
    assert picture(game) == picture(after(game, "1 pass"))


def test_only_the_suit_of_a_drawn_trump_card_shows():
    view = position(HANDS).view()
    same_suit = replace(view, trump_card=view.trump_card._replace(rank=6))
    other_suit = replace(view, trump_card=full_deck(36)[0])
    assert TablePicture.of(view) == TablePicture.of(same_suit)
    assert looks_different(TablePicture.of(view), TablePicture.of(other_suit))


def test_a_draw_and_each_fool_have_their_own_ending():
    endings = ["1 resign", "2 resign", "1 attack 6S, 2 beat 6S 7S"]
    pictures = [picture(position("6S | 7S", moves)) for moves in ["", *endings]]
    assert all(looks_different(*two) for two in combinations(pictures, 2))


@pytest.mark.parametrize(
    ("hands", "moves", "talon", "places"),
    [
        ("6S 7H | 7S", "1 attack 6S, 2 beat 6S 7S", "", ["1"]),
        (HANDS, "1 resign", "QD AC", []),
        ("6S | 7S", "1 attack 6S, 2 beat 6S 7S", "", []),
    ],
    ids=["the fool sits first and holds one card", "a resignation", "a draw"],
)
def test_the_only_numbers_in_the_last_picture_are_places(monkeypatch, hands, moves, talon, places):
    written = []
    for module in (cards, marks):
        for name, drawing in vars(module).items():
            if hasattr(drawing, "cache_clear"):
                monkeypatch.setattr(module, name, drawing.__wrapped__)
        monkeypatch.setattr(
            module, "lettering", lambda text, *how: written.append(text) or lettering(text, *how)
        )
    picture(position(hands, moves, talon=talon)).draw()
    assert sorted(written) == places


def test_pogony_put_the_last_attack_on_the_fool():
    game = position(*POGONY)
    assert set(map(str, picture(game).epaulettes)) == {"6S", "6H"}
    assert looks_different(picture(game), replace(picture(game), epaulettes=()))


def test_there_are_no_epaulettes_without_a_fool():
    game = position(HANDS, "1 attack 6S, 2 take, 1 pass, 3 pass")
    assert game.view().closed_bouts
    assert not picture(game).epaulettes


def test_every_theme_has_a_colour_of_its_own():
    samples = [pixels(TablePicture.sample(theme)) for theme in THEMES]
    for one, other in combinations(samples, 2):
        assert sum(ImageStat.Stat(ImageChops.difference(one, other)).mean) > 30


def test_threads_draw_the_same_bytes_as_one_alone():
    pictures = [TablePicture.of(crowded(pairs), "ocean", LONG_NAMES) for pairs in (3, 9, 20)] * 3
    with ThreadPoolExecutor(4) as pool:
        drawn = list(pool.map(TablePicture.draw, pictures))
    assert drawn == [each.draw() for each in pictures]


@pytest.mark.parametrize(
    "name", ["Zoë Ångström", "Łukasz Żak", "Nguyễn", "Ёжик Їжак", "Әлия", "Δημήτρης", "გიორგი"]
)
def test_a_name_takes_the_place_of_the_number(name):
    game = position(HANDS)
    named = picture(game, names={2: name})
    assert [seat.number or seat.name for seat in named.seats] == [1, name, 3]
    assert [named.shows_name(seat) for seat in (1, 2, 3)] == [False, True, False]
    assert looks_different(named, picture(game, names={2: "Ann"}))


@pytest.mark.parametrize("name", ["李明", "Ann 李", tidy("שרה"), "🌹🌹", "🌹 #2", "2", "...", ""])
def test_a_name_that_cannot_be_drawn_or_has_no_letter_leaves_the_number(name):
    assert labels(name, "Boris") == [1, "Boris"]


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("🤖 Hard #2", "Hard #2"),
        ("\u2068Ann\u2069💎", "Ann"),
        ("Ann❤️Lee 👩🏽‍🚀🇺🇦1️⃣", "Ann Lee"),
        ("𝓐𝓷𝓷", "Ann"),
        ("Zoe\u0308", "Zoë"),
    ],
)
def test_what_only_decorates_a_name_is_dropped(name, shown):
    assert labels(name) == [shown]


def test_every_frame_of_the_shop_is_dropped():
    frames = [item.signs for item in COLLECTIBLES.values() if item.shelf is Shelf.FRAMES]
    assert {labels(f"{left}Ann #2{right}💎")[0] for left, right in frames} == {"Ann #2"}


def test_long_lookalikes_are_cut_but_keep_their_numbers():
    one, other = labels("Александра Петровна #1", "✨Александра Петровна #2✨")
    assert one.startswith("Александр")
    assert (one[-4:], other[-4:]) == ("… #1", "… #2")


@pytest.mark.parametrize(
    "names",
    [
        ("Александра Петровна", "Александра Петрова"),
        ("Ann 🌹", "Ann 🔥"),
        ("🤖 Hard", "hard"),
        ("Anna 🌹", "\u0410nna"),
        ("Ian 🌹", "lan"),
    ],
)
def test_two_that_would_read_alike_both_keep_their_numbers(names):
    assert labels(*names, "Boris") == [1, 2, "Boris"]


def test_a_small_table_has_room_for_more_of_a_name():
    name = "Александра Петрова"
    assert picture(position(HANDS), names={1: name}).seats[0].name == name != labels(name)[0]


def test_the_widest_name_stays_on_its_own_plate():
    view = crowded(1)
    wide, short = (pixels(TablePicture.of(view, names={2: name})) for name in ("W" * 26, "i"))
    changed = ImageChops.difference(wide, short).convert("L").point(lambda level: level > 100)
    left, _, right, _ = changed.getbbox()
    assert 275 < left < 320 < 480 < right < 525


def test_the_last_picture_names_the_fool():
    game = position(*POGONY)
    assert looks_different(picture(game, names={2: "Ann"}), picture(game, names={2: "Boris"}))


@pytest.mark.parametrize("theme", THEMES.values(), ids=list(THEMES))
def test_the_mini_app_has_the_same_felt(theme):
    rule = (VECTORS / "cards.css").read_text().split(f'[data-theme="{theme.name}"]')[1]
    colours = re.findall(r"--(?:felt|felt-edge|rail|glow): (#\w+);", rule)[:4]
    assert colours == [*theme.felt, theme.rail, theme.highlight]


async def test_the_sprites_are_rendered_from_the_mini_apps_present_art(browser):
    fresh = await render(browser)
    assert fresh.size == art.sheet().size
    grey = Image.new("RGBA", fresh.size, "grey")
    # Shrunk, so that the sheet's compression and another Chromium's smoothing do not count.
    one, other = (Image.alpha_composite(grey, each).reduce(6) for each in (fresh, art.sheet()))
    worst = max(most for _, most in ImageChops.difference(one, other).getextrema())
    assert worst < 40, "run scripts/render_card_art.py"
