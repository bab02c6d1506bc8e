"""Reads the moves of a game of ultimate from each line, and prints OpenSpiel's reply."""

import sys
import time

import pyspiel

GAME = pyspiel.load_game("ultimate_tic_tac_toe")
BOT = pyspiel.MCTSBot(
    GAME,
    pyspiel.RandomRolloutEvaluator(1, 1),
    uct_c=2,
    max_simulations=10**9,
    max_memory_mb=1000,
    solve=True,
    seed=1,
    verbose=False,
    max_wall_clock_time=float(sys.argv[1]),
)


def must_choose_board(state):
    """OpenSpiel makes a free choice of board an action of its own."""
    return state.action_to_string(state.legal_actions()[0]).startswith("Choose")


def replay(names):
    """Returns the state, and the board to which the last move points."""
    state, within = GAME.new_initial_state(), None
    for name in names:
        column, row = ord(name[0]) - ord("a"), int(name[1]) - 1
        if must_choose_board(state):
            state.apply_action(row // 3 * 3 + column // 3)
        within = row % 3 * 3 + column % 3
        state.apply_action(within)
    return state, within


moves = seconds = simulations = 0
for line in sys.stdin:
    state, board = replay(line.split())
    started = time.process_time()
    node = BOT.mcts_search(state)
    simulations += node.explore_count
    if must_choose_board(state):
        # One search decides both the board and the cell, unless it stopped short of the cell.
        node = node.best_child()
        board = node.action
        state.apply_action(board)
    cell = node.best_child().action if node.children else BOT.step(state)
    moves, seconds = moves + 1, seconds + time.process_time() - started
    print(f"{'abcdefghi'[board % 3 * 3 + cell % 3]}{board // 3 * 3 + cell // 3 + 1}", flush=True)

print(f"OpenSpiel: {1000 * seconds / moves:.0f}ms of CPU a move, {simulations / seconds:.0f} simulations a second", file=sys.stderr)
