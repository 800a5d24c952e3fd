"""A Battleship bot that shoots at random. Try: battleship arena "python3 docs/bot.py" easy"""
import random
import sys


def place(size, lengths):
    """Deals fleets until one has no ships touching, which every rule allows."""
    while True:
        taken, names = set(), []
        for length in lengths:
            down = random.randrange(2)
            row = random.randrange(size - down * (length - 1))
            column = random.randrange(size - (1 - down) * (length - 1))
            cells = {(row + down * part, column + (1 - down) * part) for part in range(length)}
            if cells & taken:
                break
            taken |= {(y + dy, x + dx) for y, x in cells for dy in (-1, 0, 1) for dx in (-1, 0, 1)}
            names.append(f"{chr(65 + row)}{column + 1}{'HV'[down]}")
        else:
            return names


for line in sys.stdin:
    word, *arguments = line.split() or [""]
    if word == "battleship":
        print("ready random.py", flush=True)
    elif word == "match":
        random.seed(int(arguments[0]))
    elif word == "game":
        size, lengths = int(arguments[0]), [int(length) for length in arguments[2].split(",")]
        targets = [f"{chr(65 + row)}{column + 1}" for row in range(size) for column in range(size)]
        random.shuffle(targets)
    elif word == "place":
        print("fleet", *place(size, lengths), flush=True)
    elif word == "shoot":
        print("shots", *(targets.pop() for _ in range(int(arguments[0]))), flush=True)
    elif word == "quit":
        break
