"""What a person does about a frame of the Mini App. Each idea is a request's type and fields."""

from engine import Card

TURNS = ("lead", "defend", "pass")
AT_HOME = [
    ("quick", {}),
    ("quick", {"teams": True}),
    ("open", {}),
    ("solo", {"level": "easy", "count": 3, "teams": True}),
]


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


def whim(frame, rng):
    """Anything that the frame offers."""
    if frame["type"] == "home":
        listed = [("join", {"token": t["token"], "terms": t["terms"]}) for t in frame["tables"]]
        return rng.choice(listed * 3 + AT_HOME)
    if frame["type"] == "lobby":
        fields = {
            "ready": {"terms": frame["terms"]},
            "side": {"side": rng.choice([1, 2])},
            "preset": {"name": rng.choice(frame["presets"])["name"]},
            "computer": {"level": "easy"},
        }
        kind = "start" if "start" in frame["can"] else rng.choice(frame["can"])
        return kind, fields.get(kind, {})
    if not in_a_game(frame):
        return rng.choice(["home", "home", "rematch"]), {}
    moves = [*frame["legal"], *(f"challenge {card}" for card in frame["challenges"])]
    return rng.choice(
        [
            *(_move(frame, move) for move in moves),
            *(("perk", {"seq": frame["seq"], "perk": p["perk"]}) for p in frame["perks"]),
            ("react", {"index": 0}),
            ("vote", {"agrees": rng.random() < 0.5}),
            ("reserve", {"seq": frame["seq"]}),
            ("phrase", {"phrase": "hello"}),
            ("mute", {"seat": rng.randint(1, 4), "on": rng.random() < 0.5}),
            ("report", {"seat": rng.randint(1, 4)}),
            ("hint", {}),
            ("refresh", {}),
        ]
    )


def _move(frame, move):
    return "move", {"seq": frame["seq"], "move": move}


def _cost(move, trump):
    """Low cards go first, then trumps, and only then a take or a pass."""
    if " " not in move:
        return 2, 0
    card = Card.parse(move.split()[-1])
    return card.suit == Card.parse(trump).suit, card.rank
