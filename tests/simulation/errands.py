"""What a person may set out to do between moves.

An errand is a list of steps, taken in a group or in private. A step is a command, or a pattern
for the button to tap: it is matched against what the button does, since labels differ by language.
"""

from engine.table.setup import OPTIONS

WAIT = "wait"
ANY = "(?!-$|erase)."
"""Any button that does something, short of deleting the account."""
PAGES = "start profile rating season history bonus shop settings friends tournament privacy help"
STARTING = [WAIT, WAIT, WAIT, "start:", WAIT, WAIT, "start:", WAIT, WAIT, "start:", WAIT, "/leave"]
SEATED = [WAIT] * 4
PICKING_DATES = ["lgpick:", r"lgpick:.*:[1-9]\d+:0$", "lgpick:.*[1-9]0+$"]
DELETING = ["/privacy", "erase:", "erase:"]


def open_a_lobby(rng):
    choices = {option: rng.choice(OPTIONS[option]) for option in rng.sample(sorted(OPTIONS), 3)}
    choices |= {
        "deck": rng.choices(["24", "36", "52"], [16, 3, 1])[0],
        "cheating": rng.choices(["off", "on"], [5, 1])[0],
        "speed": rng.choices(["normal", "fast", "slow"], [10, 5, 1])[0],
        "stake": rng.choices(["0", "100", "250", "1000"], [3, 6, 2, 1])[0],
    }
    fiddling = rng.choices(
        [[], ["lm:.*computers", "ai:"], ["lm:.*rules", "rule:", r"lm:\d+:$"], ["/cut word"]],
        [6, 1, 1, 1],
    )[0]
    command = " ".join(["/durak", *(f"{option}={value}" for option, value in choices.items())])
    return [command, *fiddling, "join:", *STARTING]


def open_a_short_game(_rng):
    return ["/durak deck=24 stake=100", *SEATED, *STARTING]


def join(_rng):
    return [WAIT, WAIT, "join:|side:", *SEATED * 3]


def open_a_team_lobby(rng):
    """Computers fill the sides if people do not."""
    command = f"/durak teams=on deck=24 stake={rng.choice([0, 100, 100])}"
    filling = rng.choice([[], ["lm:.*computers", "ai:"] * 2, ["mix:"]])
    return [command, "side:", *SEATED * 3, *filling, *STARTING]


def announce_a_tournament(_rng):
    return ["/tournament 4m", "eventset:.*deck:24", "event:.*:go$"]


def ban(player_id):
    return [f"/mod {player_id}", "modact:ban-day", r"modact:ban-day:\d+:."]


def _steps(*steps):
    return lambda _rng: list(steps)


def _browse(commands, taps):
    return lambda rng: [f"/{rng.choice(commands.split())}", *[ANY] * rng.randint(0, taps)]


# Each with its weight.
IN_A_GROUP = {
    open_a_lobby: 14,
    open_a_team_lobby: 4,
    _steps("join:|side:", *SEATED): 40,
    _steps("side:", *SEATED * 3): 6,
    _steps("https.*startapp", *SEATED): 3,
    _steps("/championship", "league"): 1,
    _steps("again:", *SEATED, "start:", WAIT, "/leave"): 3,
    _steps("event:.*:in$"): 8,
    _steps("/tournament", "event:.*open", "event:.*:in$"): 1,
    _steps("event:.*:(in|here)$"): 4,
    _steps(ANY): 2,
    _browse("join go leave table rating season profile bonus tournament", 2): 2,
}
AS_AN_ADMIN = {
    announce_a_tournament: 5,
    _steps("/night 4m", "event:.*:go$"): 2,
    _steps("/night 4m", "eventset:.*repeat", "event:.*:go$"): 1,
    _steps("/championship", *PICKING_DATES, "lgset:|lgmonth", "lgdrop:"): 1,
    _browse("settings", 3): 2,
    _steps("/stop", "stop:", "stop:"): 1,
    _steps("lm:.*players", "rm:|close:"): 1,
}
IN_PRIVATE = {
    _steps("/play", "quick", *SEATED, "ai:", "start:", "/leave"): 4,
    _steps("/ladder", "solo:", "solo:", "solo:.*:1$"): 1,
    _steps("/ladder", "climb:"): 0.5,
    _steps("/daily", *["pz:|pzagain:"] * 8): 1,
    _steps("/play", "resume:"): 1,
    _steps("/play", "host:", "/friends", "friend:.*(invite|open)", "friend:.*invite", *STARTING): 2,
    _steps("/play", "tables:", "join:", *SEATED): 2,
    _steps("again:", *SEATED, "start:", WAIT, "/leave"): 3,
    _steps("join:", *SEATED): 2,
    _steps("meet:", "askfr:"): 3,
    _steps("/friends", "friend:.*accept"): 1,
    _steps("/shop", "shelf:", "look:", "equip:"): 0.5,
    _steps("/shop", "coins:", "coins:", "pack:", "pay", "/premium", "premium:"): 1,
    _steps("/report", "report:", "report:", "report:"): 0.5,
    _steps(*DELETING): 0.3,
    _steps("/tournament", "event:.*open", "event:.*:in$"): 4,
    _browse(PAGES, 4): 4,
}
WITH_NO_CHAT = {_steps(WAIT): 10}
AS_A_MODERATOR = {
    announce_a_tournament: 5,
    _steps("/mod", "mod:", "modfile:|modact:", "modact:", "modact:"): 10,
    lambda rng: [f"/mod {rng.randint(16, 30)}", "modact:", "modact:"]: 10,
    _steps("/news Hello, <all> & everyone", "modact:", "modact:"): 1,
}
