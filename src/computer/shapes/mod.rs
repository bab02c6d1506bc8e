//! The one engine for every game of shapes, on bit masks.

mod board;
mod choice;
mod masks;
mod ordering;
mod short_cuts;
mod solver;
mod symmetry;

use std::time::Duration;

use fastrand::Rng;

use self::board::Board;
pub(crate) use self::masks::Masks;
use self::solver::Solver;
use super::engine::{Engine, Estimate, SIGHT};
use super::position::Position;
use super::winnable::{self, Effort};
use super::{lookahead, mcts};
use crate::game::{Cell, Game, Mark, Score};

/// On 3×3, looking this far is looking to the end. That needs no table.
const WHOLE_GAME: u8 = 9;
/// With more placements than this, the searches that consult no clock must look less far.
const MANY_PLACEMENTS: usize = 200;

impl<'a> Engine for &'a Masks {
    type Position = Board<'a>;

    fn position(self, game: &Game) -> Board<'a> {
        Board::of(self, game)
    }

    fn horizons(self) -> [&'static [u8]; 3] {
        let hard: &[u8] =
            match (self.rules.grid.is_large(), self.rules.gravity, self.count() > MANY_PLACEMENTS) {
                // Where every shape loses, always looking one move ahead would already be a fair opponent.
                (false, ..) if self.all.wins.is_empty() => &[5, 6],
                (false, ..) => return [&[1, 1, 1, 2], &[2], &[4, 6]],
                (true, true, false) => &[5, 6],
                (true, true, true) | (true, false, false) => &[3, 4],
                (true, false, true) => &[3],
            };
        [&[0, 0, 1], &[2], hard]
    }

    fn best_move(self, game: &Game, time: Duration, rng: &mut Rng) -> Option<Cell> {
        let board = self.position(game);
        if self.rules.grid.is_large() {
            choice::best_step(&board, time, rng).map(|step| board.cell_of(step))
        } else {
            lookahead::best_move(&board, WHOLE_GAME, rng)
        }
    }

    fn value(self, game: &Game, time: Duration) -> Option<Score> {
        let board = self.position(game);
        if self.rules.grid.is_large() {
            Solver::new(self, time).value(&board)
        } else {
            Some(lookahead::solve(&board, WHOLE_GAME))
        }
    }

    /// Where a move can lose, each of the loser's last moves must be tried too.
    fn sight(self) -> u8 {
        let handicap = u8::from(self.can_lose()) + u8::from(self.count() > MANY_PLACEMENTS);
        if self.rules.grid.is_large() { SIGHT - handicap } else { SIGHT }
    }

    fn estimates(self, game: &Game, time: Duration) -> Vec<Estimate> {
        mcts::estimates(self.position(game), time)
    }

    fn could_win(self, game: &Game, winners: &[Mark], effort: Effort) -> Option<bool> {
        winnable::on_bitboards(self.position(game), game.turn(), winners, effort)
    }
}
