"""A whole fleet bot: it fires at what it sees, scouts the buoys, and sails for them.

battleship arena "python3 docs/fleet_bot.py" easy --scenario skirmish
"""

import sys
from collections import namedtuple

Ship = namedtuple("Ship", "name row column heading moves shots")
STEPS = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}
CLOCKWISE = "NESW"


def list_orders(ships, enemies, buoys):
    """Best first. The referee refuses those that are not possible, at no cost."""
    for number, ship in enumerate(ships):
        is_carrier = ship.name.endswith("CAR")
        if ship.shots and is_carrier:
            yield from (f"SPY {ship.name[0]} {row} {column}" for row, column in buoys)
        elif ship.shots:
            near = (cell for cell in enemies if measure(ship, cell) <= 6)
            yield from (f"SHOOT {ship.name} {row} {column}" for row, column in near)
        goal = buoys[number % len(buoys)] if buoys else None
        if ship.moves and goal and measure(ship, goal) > (6 if is_carrier else 2):
            moves = sorted("FLR", key=lambda move: measure(look_ahead(ship, move), goal))
            yield from (f"MOVE {ship.name} {move}" for move in moves)


def look_ahead(ship, move):
    heading = CLOCKWISE[(CLOCKWISE.index(ship.heading) + "LFR".index(move) - 1) % 4]
    rows, columns = STEPS[heading]
    return ship._replace(row=ship.row + rows, column=ship.column + columns)


def measure(ship, cell):
    return abs(ship.row - cell[0]) + abs(ship.column - cell[1])


for line in sys.stdin:
    word, *rest = line.split()
    if word == "battleship":
        print("ready buoy-runner", flush=True)
    elif word == "deploy":
        print("AUTO", flush=True)
    elif word == "turn":
        tried = set()
    elif word == "view":
        ships, enemies, buoys = [], [], []
    elif word == "ship":
        index, kind, row, column, heading, _, moves, shots = rest
        ships.append(Ship(f"{index} {kind}", int(row), int(column), heading, int(moves), int(shots)))
    elif word == "enemy" and rest[2] != "wreck":
        enemies.append((int(rest[0]), int(rest[1])))
    elif word == "buoy":
        buoys.append((int(rest[0]), int(rest[1])))
    elif word == "order":
        order = next((order for order in list_orders(ships, enemies, buoys) if order not in tried), "END")
        tried.add(order)
        print(order, flush=True)
    elif word == "outcome" and rest[0] == "done" and order.startswith("MOVE"):
        tried = {other for other in tried if order[5:10] not in other}
    elif word == "quit":
        break
