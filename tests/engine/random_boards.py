"""Boards of any shape that the format allows, for Hypothesis."""

import json
from contextlib import suppress

from hypothesis import reject
from hypothesis import strategies as st

import matinee
from matinee.games import GAMES, load_text


def _map(grid):
    return 'map = """\n' + "\n".join(" ".join(row) for row in grid) + '\n"""\n'


def _grid(random, symbols):
    columns = random.randint(3, 8)
    return [random.choices(symbols, k=columns) for _ in range(random.randint(2, 7))]


def _name(column, row):
    return f"{'abcdefgh'[column]}{row + 1}"


def _island(random):
    grid = _grid(random, "." * 22 + "~~HHTRPO")
    row = random.randrange(len(grid))
    grid[random.randrange(len(grid))][0] = "S"
    grid[row][-2:] = [random.choice(".HT"), "V"]
    door = len(grid[0]) - 2, row
    land = [(x, y) for y, line in enumerate(grid) for x, symbol in enumerate(line) if symbol in ".ST"]
    roads = [[door, (door[0] + 1, row)]] if door in land and random.random() < 0.5 else []
    for _ in range(random.randint(0, 3)):
        road = [random.choice(land)]
        for _ in range(random.randint(0, 12)):
            x, y = road[-1]
            around = [(x - 1, y), (x + 1, y), *((x + y % 2 - dx, y + dy) for dx in (0, 1) for dy in (-1, 1))]
            road += random.sample(beside, 1) if (beside := [cell for cell in around if cell in land]) else []
        roads.append(road)
    kinds = ["spitter", "raptor", "trex"]
    die = [f"{random.choice(kinds)} {random.randint(0, 12)}" for _ in range(random.randint(1, 20))]
    deck = ", ".join(f"{card} = {random.randint(0, 12)}" for card in ("escape", "move2", "road", "cancel"))
    return (
        f'die = {json.dumps(die)}\ndeck = {{ {deck} }}\ndoor = "{_name(*door)}"\n'
        f"roads = {json.dumps([[_name(*cell) for cell in road] for road in roads])}\n{_map(grid)}"
    )


def _track(random, letter, first, last):
    """Its TOML, its listed fields, and for each of those an earlier field."""
    track = [f"{letter}{number + 1}" for number in range(random.randint(1, 12))]
    main = [first, *track, *last]
    behind = {field: random.choice(main[: index + 1]) for index, field in enumerate(track)}
    shortcuts = []
    for number in range(random.randint(0, 3)):
        origin, end = sorted(random.sample(range(len(main)), 2))
        fields = [f"{letter}{number}x{step}" for step in range(random.randint(1, 4))]
        behind |= {
            field: random.choice(main[: origin + 1] + fields[:index]) for index, field in enumerate(fields)
        }
        shortcuts.append(f'{{ from = "{main[origin]}", fields = {json.dumps(fields)}, to = "{main[end]}" }}')
    return f"track = {json.dumps(track)}\nshortcuts = [{', '.join(shortcuts)}]\n", track, behind


def _temple(random):
    way, _, behind = _track(random, "a", "club", ["palace"])
    danger = ", ".join(f'{field} = "{end}"' for field, end in behind.items() if random.random() < 0.3)
    grid = _grid(random, "." * 8 + "~#NLLSSGGEE")
    grid[0][0], grid[-1][-1] = "X", "N"
    mine, track, fields = _track(random, "b", "start", [])
    kinds = {field: random.choice("ge..") for field in fields if field != track[-1]}
    good, evil = (json.dumps([field for field in kinds if kinds[field] == kind]) for kind in "ge")
    mine += f"good = {good}\nevil = {evil}\n"
    return f"[way]\n{way}danger = {{ {danger} }}\n[temple]\n{_map(grid)}[mine]\n{mine}"


@st.composite
def games(draw, name):
    random = draw(st.randoms(use_true_random=True))
    kind = GAMES[name]
    text = f'format = 1\ngame = "{name}"\n' + {"jurassic": _island, "temple": _temple}[name](random)
    rules = {option: random.choice(values) for option, values in kind.options.items()}
    with suppress(matinee.BoardError):
        return load_text(name, random.randint(kind.min_players, kind.max_players), text, rules)
    return reject()
