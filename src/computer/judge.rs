//! Perfect play in the four solved modes, and the review that it makes possible.

use fastrand::Rng;

use super::flat::Flat;
use super::position::{Position, Value};
use super::vanish::Vanish;
use super::{big, lookahead};
use crate::game::{Cell, Finish, Game, Mode, VANISH_MOVE_LIMIT};
use crate::model::{Judgement, Slip};

/// Finds the last move that made its player's prospects worse: after it, the result was out of
/// their hands.
pub(crate) fn judge(game: &Game) -> Judgement {
    if game.mode() == Mode::Ultimate {
        return Judgement::Unsolved;
    }
    let mut after = value(game);
    for ply in (0..game.moves().len()).rev() {
        let position = game.rewound(ply);
        let before = value(&position);
        // A fixed seed, so that a review names the same move every time it is opened.
        if -after < before
            && let Some(better) = perfect_move(&position, &mut Rng::with_seed(0))
            && better != game.moves()[ply]
        {
            return Judgement::Slip(Slip { ply, better, had_win: before == Value::Win });
        }
        after = before;
    }
    Judgement::Flawless
}

/// One of the moves that keep the game's value, and a win at once if there is one.
pub(super) fn perfect_move(game: &Game, rng: &mut Rng) -> Option<Cell> {
    match game.mode() {
        Mode::Vanish => quickest_vanish_move(Vanish::of(game), rng),
        Mode::Big => sound_big_move(game, rng),
        _ => lookahead::best_move::<Flat>(game, 9, rng),
    }
}

pub(super) fn value(game: &Game) -> Value {
    match game.mode() {
        Mode::Vanish if game.finish() == Some(Finish::Drawn) => Value::Draw,
        Mode::Vanish => Vanish::of(game).value(VANISH_MOVE_LIMIT - game.moves().len()),
        Mode::Big => {
            let secured = |&goal: &Value| big::secures(Flat::of(game), goal);
            [Value::Win, Value::Draw].into_iter().find(secured).unwrap_or(Value::Loss)
        }
        _ => lookahead::solve(&Flat::of(game), 9),
    }
}

/// Only the shortest win is sure to arrive: a slower one could go round in circles.
fn quickest_vanish_move(position: Vanish, rng: &mut Rng) -> Option<Cell> {
    let mut steps: Vec<u8> = position.steps().collect();
    rng.shuffle(&mut steps);
    let merit = |&step: &u8| match position.after(step).plies_left().map(i16::from) {
        Some(plies) if plies % 2 == 0 => (Value::Win, -plies),
        Some(plies) => (Value::Loss, plies),
        None => (Value::Draw, 0),
    };
    steps.into_iter().max_by_key(merit).map(|step| position.cell_of(step))
}

fn sound_big_move(game: &Game, rng: &mut Rng) -> Option<Cell> {
    let position = Flat::of(game);
    // What the opponent must not be able to secure after the move, and whether to try the
    // sharpest move first: always to finish a won game, and now and then to set traps.
    let (denied, press) = match value(game) {
        Value::Win => (Value::Draw, true),
        Value::Draw => (Value::Win, rng.bool()),
        Value::Loss => return lookahead::best_move::<Flat>(game, 4, rng),
    };
    let sharp = press.then(|| lookahead::best_move::<Flat>(game, 3, rng)).flatten();
    let sharp = sharp.map(|cell| cell.row() * 5 + cell.column());
    let mut steps: Vec<u8> = position.steps().collect();
    rng.shuffle(&mut steps);
    let sound = sharp.into_iter().chain(steps).find(|&step| !big::secures(position.after(step), denied));
    sound.map(|step| position.cell_of(step))
}
