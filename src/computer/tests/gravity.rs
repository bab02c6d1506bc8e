//! The solver of `gravity`, against searches with no short cuts.

use std::collections::{HashMap, HashSet};

use super::*;

#[test]
fn the_gravity_solver_agrees_with_minimax_in_endgames() {
    /// On the bitboard, which is held to the referee below, but with no pruning and no table.
    fn minimax(position: Gravity, known: &mut HashMap<String, Score>) -> Score {
        let key = format!("{position:?}");
        let value = position.result().or_else(|| known.get(&key).copied()).unwrap_or_else(|| {
            position.steps().map(|step| -minimax(position.after(step), known)).max().unwrap()
        });
        known.insert(key, value);
        value
    }

    let mut rng = Rng::with_seed(6);
    let mut values = HashSet::new();
    for marks in (28..36).cycle().take(200) {
        let (game, known) = (quiet_game(marks, &mut rng), &mut HashMap::new());
        let truth = minimax(Gravity::of(&game), known);
        assert_eq!(value(&game), truth, "{}", game.flatten());
        let reply = after(&game, expert(&game, 1));
        assert_eq!(-minimax(Gravity::of(&reply), known), truth, "{}", game.flatten());
        values.insert(truth as u8);
    }
    assert_eq!(values.len(), 3);
}

/// One in which no move has left a win for the taking.
pub(in crate::computer) fn quiet_game(marks: usize, rng: &mut Rng) -> Game {
    let mut moves = Vec::new();
    let mut position = Gravity::default();
    while moves.len() < marks {
        let is_quiet = |&step: &u8| lookahead::winning_moves(&position.after(step)) == 0;
        match rng.choice(position.steps().filter(is_quiet).collect::<Vec<_>>()) {
            Some(step) => {
                moves.push(position.cell_of(step));
                position = position.after(step);
            }
            None => (moves, position) = Default::default(),
        }
    }
    Game::replay(Mode::Gravity, moves).unwrap()
}

#[test]
fn from_the_20th_mark_expert_keeps_the_value_of_gravity_with_no_time() {
    let mut rng = Rng::with_seed(7);
    for seed in 0..8 {
        let game = quiet_game(19, &mut rng);
        assert_eq!(-value(&after(&game, expert(&game, seed))), value(&game), "{}", game.flatten());
    }
}

#[test]
fn lost_in_gravity_expert_resists_longest() {
    fn wins_within(position: Gravity, plies: u8) -> bool {
        position.result().is_none()
            && position.steps().map(|step| position.after(step)).any(|next| match next.result() {
                Some(result) => result == Score::Loss,
                None => plies > 1 && next.steps().all(|reply| wins_within(next.after(reply), plies - 2)),
            })
    }

    /// The moves that the opponent needs after this one, if that is at most `most`.
    fn survival(next: Gravity, most: u8) -> Option<u8> {
        (1..=most).step_by(2).find(|&plies| wins_within(next, plies))
    }

    let mut rng = Rng::with_seed(8);
    let mut choices_that_mattered = 0;
    for _ in 0..80 {
        let game = quiet_game(30, &mut rng);
        let position = Gravity::of(&game);
        let lengths: Option<Vec<u8>> =
            position.steps().map(|step| survival(position.after(step), 11)).collect();
        let Some(lengths) = lengths else { continue };
        let longest = lengths.iter().copied().max();
        assert_eq!(survival(position.after(expert(&game, 1).column()), 11), longest, "{}", game.flatten());
        choices_that_mattered +=
            usize::from(lengths.iter().any(|&length| length > 1 && Some(length) < longest));
    }
    assert!(choices_that_mattered > 0);
}

#[test]
fn a_reply_to_the_books_own_move_keeps_the_value() {
    for (moves, only) in [("c6 d6 c5 c4", "d5"), ("d6 d5 d4 d3 d2 g6 c6 b6", "b5")] {
        let cells = moves.split(' ').filter_map(Cell::from_name);
        assert_eq!(expert(&Game::replay(Mode::Gravity, cells).unwrap(), 1).to_string(), only);
    }
}
