//! `gravity`: a book for the opening, then a solver. Where that runs out of time, a tree search
//! decides among the moves that it has not refuted.

mod board;
mod book;
mod choice;
mod solver;

use std::sync::LazyLock;
use std::time::{Duration, Instant};

use fastrand::Rng;

pub(super) use self::board::Gravity;
use self::solver::Solver;
use super::engine::{Engine, Estimate};
use super::lookahead;
use super::mcts::{self, Limit};
use super::position::Position;
use super::table::Table;
use super::winnable::{self, Effort};
use crate::game::{Cell, Game, Mark, Score};

/// With this many marks on the board a proof takes milliseconds, so the clock is not consulted.
const ALWAYS_SOLVED_FROM: u32 = 19;
/// Enough roll-outs to put the columns in order.
const RANKING_ROUNDS: u32 = 40_000;

/// 16 MB.
static TABLE: LazyLock<Table> = LazyLock::new(|| Table::new(21));

#[derive(Clone, Copy)]
pub(crate) struct GravityEngine;

impl Engine for GravityEngine {
    type Position = Gravity;

    fn position(self, game: &Game) -> Gravity {
        Gravity::of(game)
    }

    fn horizons(self) -> [&'static [u8]; 3] {
        [&[0, 0, 1], &[2], &[5, 6]]
    }

    fn best_move(self, game: &Game, time: Duration, rng: &mut Rng) -> Option<Cell> {
        let position = Gravity::of(game);
        if position.can_win_now() || position.safe_landings(position.their_threats()).count_ones() <= 1 {
            return lookahead::best_move(&position, 2, rng);
        }
        let column = book::best_column(position).unwrap_or_else(|| {
            let mut solver = solver(position, time);
            let columns = ranked_columns(position, time / 5, rng);
            choice::choose(&mut solver, position, &columns).0
        });
        Some(position.cell_of(column))
    }

    fn value(self, game: &Game, time: Duration) -> Option<Score> {
        let position = Gravity::of(game);
        book::look_up(position).map(|entry| entry.value).or_else(|| solver(position, time).value(position))
    }

    fn estimates(self, game: &Game, time: Duration) -> Vec<Estimate> {
        mcts::estimates(Gravity::of(game), time)
    }

    fn could_win(self, game: &Game, winners: &[Mark], effort: Effort) -> Option<bool> {
        winnable::on_bitboards(Gravity::of(game), game.turn(), winners, effort)
    }
}

fn solver(position: Gravity, time: Duration) -> Solver<'static> {
    let deadline = Instant::now().checked_add(time).filter(|_| position.marks() < ALWAYS_SOLVED_FROM);
    Solver::new(&TABLE, deadline)
}

/// The likeliest to be best first.
fn ranked_columns(position: Gravity, time: Duration, rng: &mut Rng) -> Vec<u8> {
    let limit = Limit { time, rounds: RANKING_ROUNDS };
    mcts::rank(position, limit, rng).iter().map(|estimate| estimate.cell.column()).collect()
}
