//! `vanish`, solved backwards from its final positions: play can cycle, so no forward search
//! would end.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::LazyLock;
use std::time::Duration;

use fastrand::Rng;

use super::engine::{Engine, Estimate};
use super::lookahead;
use super::position::{Position, THREES, bits};
use crate::game::{Cell, Finish, Game, Grid, Score, VANISH_MOVE_LIMIT};

/// The last six moves, newest in the lowest four bits, each as its cell's index plus one.
/// Repetition and the move limit are left to the caller.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Vanish(u32);

/// For each decided position, the plies to the end under best play: odd if the side to move
/// wins, even if it loses.
static PLIES_LEFT: LazyLock<HashMap<Vanish, u8>> = LazyLock::new(solve);

impl Vanish {
    pub fn of(game: &Game) -> Self {
        game.moves().iter().fold(Self::default(), |position, cell| position.after(step_of(*cell)))
    }

    fn marks(self, ages: [u32; 3]) -> u32 {
        ages.iter().fold(0, |marks, age| marks | (1 << (self.0 >> (4 * age) & 0xf)) >> 1)
    }

    fn theirs(self) -> u32 {
        self.marks([0, 2, 4])
    }

    /// `None` for a position that neither side can win by force.
    pub fn plies_left(self) -> Option<u8> {
        PLIES_LEFT.get(&self).copied()
    }

    /// Higher for a sooner win or a later loss.
    fn merit(self, step: u8) -> (Score, i16) {
        match self.after(step).plies_left().map(i16::from) {
            Some(plies) if plies % 2 == 0 => (Score::Win, -plies),
            Some(plies) => (Score::Loss, plies),
            None => (Score::Draw, 0),
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct VanishEngine;

impl Engine for VanishEngine {
    type Position = Vanish;

    fn position(self, game: &Game) -> Vanish {
        Vanish::of(game)
    }

    fn horizons(self) -> [&'static [u8]; 3] {
        [&[1, 1, 1, 2], &[2], &[5, 6]]
    }

    /// Only the shortest win is sure to arrive: a slower one could go round in circles.
    fn best_move(self, game: &Game, _: Duration, rng: &mut Rng) -> Option<Cell> {
        let position = Vanish::of(game);
        let mut steps: Vec<u8> = position.steps().collect();
        rng.shuffle(&mut steps);
        let threats_left = |step| Reverse(lookahead::winning_moves(&position.after(step)));
        let best = steps.into_iter().max_by_key(|&step| (position.merit(step), threats_left(step)));
        best.map(|step| position.cell_of(step))
    }

    fn value(self, game: &Game, _: Duration) -> Option<Score> {
        if game.finish() == Some(Finish::Drawn) {
            return Some(Score::Draw);
        }
        let moves_left = VANISH_MOVE_LIMIT - game.moves().len();
        match Vanish::of(game).plies_left().filter(|&plies| usize::from(plies) <= moves_left) {
            Some(plies) if may_repeat_on_the_way(game, plies) => None,
            Some(plies) if plies % 2 == 1 => Some(Score::Win),
            Some(_) => Some(Score::Loss),
            None => Some(Score::Draw),
        }
    }

    fn forced_win(self, game: &Game) -> Option<(Score, u8)> {
        let value = self.value(game, Duration::ZERO).filter(|&value| value != Score::Draw)?;
        Some((value, Vanish::of(game).plies_left()?.div_ceil(2)))
    }

    /// These take no account of repetition, so none is a proof.
    fn estimates(self, game: &Game, _: Duration) -> Vec<Estimate> {
        let position = Vanish::of(game);
        let mut steps: Vec<u8> = position.steps().collect();
        steps.sort_by_key(|&step| Reverse(position.merit(step)));
        let estimate = |step| Estimate {
            cell: position.cell_of(step),
            proven: None,
            share: position.merit(step).0.points(),
        };
        steps.into_iter().map(estimate).collect()
    }
}

/// Whether a win in `plies` might pass a position for the third time, which would be a draw.
fn may_repeat_on_the_way(game: &Game, plies: u8) -> bool {
    let (mut position, mut seen) = (Vanish::default(), HashSet::new());
    game.moves().iter().enumerate().any(|(ply, &cell)| {
        position = position.after(step_of(cell));
        !seen.insert((position, ply % 2)) && position.plies_left().is_some_and(|left| left < plies)
    })
}

fn step_of(cell: Cell) -> u8 {
    cell.row() * 3 + cell.column()
}

impl Position for Vanish {
    fn cell_of(&self, step: u8) -> Cell {
        Grid::square(3).cell(step.into())
    }

    fn result(&self) -> Option<Score> {
        THREES.iter().any(|line| line & !self.theirs() == 0).then_some(Score::Loss)
    }

    fn steps(&self) -> impl Iterator<Item = u8> {
        bits(0x1ff & !(self.theirs() | self.marks([1, 3, 5])))
    }

    fn after(&self, step: u8) -> Self {
        Self((self.0 << 4 | u32::from(step + 1)) & 0xff_ffff)
    }
}

fn solve() -> HashMap<Vanish, u8> {
    let mut parents: HashMap<Vanish, Vec<Vanish>> = HashMap::new();
    let mut escapes = HashMap::new();
    let mut decided = VecDeque::new();
    let mut unvisited = vec![Vanish::default()];
    while let Some(position) = unvisited.pop() {
        if position.result().is_some() {
            decided.push_back((position, 0));
            continue;
        }
        escapes.insert(position, position.steps().count());
        for child in position.steps().map(|step| position.after(step)) {
            let known = parents.entry(child).or_default();
            if known.is_empty() {
                unvisited.push(child);
            }
            known.push(position);
        }
    }

    // Nearest the end first, so that a win is the shortest and a loss the longest.
    let mut plies_left = HashMap::new();
    while let Some((position, plies)) = decided.pop_front() {
        plies_left.insert(position, plies);
        for parent in parents.remove(&position).unwrap_or_default() {
            let Some(left) = escapes.get_mut(&parent) else { continue };
            *left -= 1;
            if plies % 2 == 0 || *left == 0 {
                escapes.remove(&parent);
                decided.push_back((parent, plies + 1));
            }
        }
    }
    plies_left
}
