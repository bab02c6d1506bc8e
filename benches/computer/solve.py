"""Reads an OpenSpiel game from each line, and prints its value and the seconds that alpha-beta took."""

import signal
import sys
import time

import pyspiel
from open_spiel.python.algorithms import minimax


def give_up(*_):
    raise TimeoutError


signal.signal(signal.SIGALRM, give_up)
for line in sys.stdin:
    game, started = pyspiel.load_game(line.strip()), time.perf_counter()
    signal.alarm(int(sys.argv[1]))
    try:
        value, _ = minimax.alpha_beta_search(game, maximum_depth=100)
        print({1: "x", 0: "draw", -1: "o"}[value], f"{time.perf_counter() - started:.3f}s", flush=True)
    except TimeoutError:
        print(f"unsolved after {sys.argv[1]}s", flush=True)
    signal.alarm(0)
