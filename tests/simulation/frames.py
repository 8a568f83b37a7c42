"""What a person does about a frame of the Mini App. Each idea is a request's type and fields."""

from bot.core.moderation.values import Why
from engine import Card

TURNS = ("lead", "defend", "pass")
AT_HOME = [
    ("quick", {}),
    ("quick", {"teams": True}),
    ("open", {}),
    ("ladder", {"character": "chick"}),
    ("solo", {"level": "easy", "choices": {"seats": "4", "teams": "on"}}),
]
ALWAYS_SHOWN = ["purse", "games", "tables", "group_tables", "events"]
OTHER_SCREENS = ["friends", "board", "season", "profile", "history", "shop", "groups", "online"]
RULES = [{"transfer": "on"}, {"teams": "on"}, {"cheating": "on"}, {"teams": "off", "deck": "24"}]


def in_a_game(frame):
    return frame["type"] == "table" and not frame["over"] and bool(frame["seat"] and frame["hand"])


def due(frame, rng):
    """What a game or a lobby waits for, if anything."""
    if frame["type"] == "lobby" and "ready" in frame["can"]:
        return "ready", {"terms": frame["terms"]}
    if frame["type"] != "table" or frame["over"]:
        return None
    if not frame["present"] and not (frame["duty"] in TURNS and rng.random() < 0.5):
        return "here", {}
    fair = [move for move in frame["legal"] if move not in frame["cheats"]]
    if frame["duty"] not in TURNS or not fair:
        return None
    return _move(frame, min(fair, key=lambda move: _cost(move, frame["trump"])))


def look_round(replies, rng):
    """The queries of some screens."""
    queries = {name: {"name": name} for name in [*ALWAYS_SHOWN, *rng.sample(OTHER_SCREENS, 2)]}
    if games := _rows(replies, "history") + (replies.get("group_tables") or []):
        token = rng.choice(games)["token"]
        queries[token] = {"name": "replay", "token": token}
    return queries


def whim(frame, replies, rng):
    """Anything that the frame offers, or the screens round it."""
    if frame["type"] == "home":
        tables = _rows(replies, "tables") + (replies.get("group_tables") or [])
        listed = [("join", {"token": t["token"], "terms": t["terms"]}) for t in tables]
        return rng.choice([*listed * 3, *AT_HOME, rng.choice(_errands(replies, rng))])
    if frame["type"] == "lobby":
        fields = {
            "ready": {"terms": frame["terms"]},
            "side": {"side": rng.choice([1, 2])},
            "computer": {"level": "easy"},
        }
        kind = "start" if "start" in frame["can"] else rng.choice(frame["can"])
        if kind == "preset":
            return "rules", {"choices": frame["choices"] | rng.choice(RULES)}
        return kind, fields.get(kind, {})
    other = {"person": rng.choice(frame["seats"])["handle"]}
    if not in_a_game(frame):
        return rng.choice([("home", {}), ("home", {}), ("rematch", {}), ("befriend", other)])
    moves = [*frame["legal"], *(f"challenge {card}" for card in frame["challenges"])]
    return rng.choice(
        [
            *(_move(frame, move) for move in moves),
            *(("perk", {"seq": frame["seq"], "perk": p["perk"]}) for p in frame["perks"]),
            ("react", {"index": 0}),
            ("vote", {"agrees": rng.random() < 0.5}),
            ("reserve", {"seq": frame["seq"]}),
            ("phrase", {"phrase": "hello"}),
            ("mute", other | {"on": rng.random() < 0.5}),
            ("report", other | {"cause": Why.OFFENSIVE_TALK}),
            ("hint", {}),
            ("refresh", {}),
        ]
    )


def _errands(replies, rng):
    errands = [("bonus", {})]
    for event in replies.get("events") or ():
        errands.append((rng.choice(["sign_up", "withdraw"]), {"token": event["token"]}))
    for friend in _rows(replies, "friends"):
        kind = rng.choice(["befriend", "invite", "invite", "unfriend"])
        errands.append((kind, {"person": friend["person"]["handle"]}))
    if shop := replies.get("shop"):
        ware = rng.choice(rng.choice(shop["shelves"])["items"])
        errands.append(("equip", {"name": ware["name"], "buying": not ware["owned"]}))
        errands.append(("premium", {"until": shop["premium"]["until"]}))
    return errands


def _rows(replies, key):
    return (replies.get(key) or {}).get("rows", [])


def _move(frame, move):
    return "move", {"seq": frame["seq"], "move": move}


def _cost(move, trump):
    """Low cards go first, then trumps, and only then a take or a pass."""
    if " " not in move:
        return 2, 0
    card = Card.parse(move.split()[-1])
    return card.suit == Card.parse(trump).suit, card.rank
