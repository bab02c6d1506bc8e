//! The moves that it chooses, against known values and plain minimax.

use std::collections::{HashMap, HashSet};

use super::*;
use crate::game::Mark;
use crate::testing::played;

fn children(game: &Game) -> impl Iterator<Item = Game> + use<> {
    let game = game.clone();
    game.legal_moves().into_iter().map(move |cell| after(&game, cell))
}

/// Plain minimax through the regex referee, which shares nothing with the solvers.
fn minimax(game: &Game, known: &mut HashMap<String, (Game, Score)>) -> Score {
    if let Some(&(_, value)) = known.get(&game.flatten()) {
        return value;
    }
    let value =
        result_for_mover(game).or_else(|| children(game).map(|next| -minimax(&next, known)).max()).unwrap();
    known.insert(game.flatten(), (game.clone(), value));
    value
}

/// Every position, so every line of play on both sides.
#[test]
fn expert_keeps_the_value_of_every_3x3_position() {
    for mode in [Mode::Classic, Mode::Misere] {
        let mut known = HashMap::new();
        assert_eq!(minimax(&Game::new(mode), &mut known), Score::Draw);
        for (game, truth) in known.values().filter(|(game, _)| game.finish().is_none()) {
            assert_eq!(value(game), *truth);
            let wins = |next: &Game| next.finish() == Some(Finish::Won(game.turn()));
            for seed in 0..4 {
                let next = after(game, expert(game, seed));
                assert_eq!(-known[&next.flatten()].1, *truth, "{mode:?} {}", game.flatten());
                assert_eq!(wins(&next), children(game).any(|other| wins(&other)));
            }
        }
    }
}

#[test]
fn expert_wins_rather_than_blocks() {
    let game = played(Mode::Classic, "1 2 3 5 7");
    assert_eq!(game.flatten(), "XOX.O.X..");
    assert!((0..20).all(|seed| expert(&game, seed).to_string() == "b3"));
}

#[test]
fn expert_opens_with_every_move_that_is_best() {
    let openings =
        |mode| (0..200).map(|seed| expert(&Game::new(mode), seed).to_string()).collect::<HashSet<_>>();
    assert_eq!(openings(Mode::Classic).len(), 9);
    assert_eq!(openings(Mode::Misere), ["b2".to_owned()].into());
    assert_eq!(openings(Mode::Vanish), ["b1", "a2", "c2", "b3"].map(str::to_owned).into());
    assert!(openings(Mode::Big).len() > 1);
}

#[test]
fn vanish_has_its_known_states_and_value() {
    let mut seen = HashSet::from([(Vanish::default(), Mark::X)]);
    let mut unvisited = Vec::from_iter(seen.clone());
    while let Some((position, turn)) = unvisited.pop() {
        if position.result().is_none() {
            let next = position.steps().map(|step| (position.after(step), turn.other()));
            unvisited.extend(next.filter(|&state| seen.insert(state)));
        }
    }
    assert_eq!(seen.len(), 128_170);
    assert_eq!(Vanish::default().plies_left(), Some(13));
    let winning = children(&Game::new(Mode::Vanish)).filter(|game| value(game) == Score::Loss);
    assert!(winning.map(|game| game.moves()[0].to_string()).eq(["b1", "a2", "c2", "b3"]));
}

#[test]
fn expert_wins_vanish_within_13_plies_against_every_defence() {
    fn longest(game: &Game) -> usize {
        let game = after(game, expert(game, game.moves().len() as u64));
        if game.finish() == Some(Finish::Won(Mark::X)) {
            return game.moves().len();
        }
        children(&game).map(|next| longest(&next)).max().unwrap()
    }
    assert_eq!(longest(&Game::new(Mode::Vanish)), 13);
}

#[test]
fn big_has_its_known_values() {
    let mut replies = HashMap::new();
    for first in children(&Game::new(Mode::Big)) {
        assert_eq!(value(&first), Score::Draw);
        for second in children(&first) {
            let image = |number: u8| {
                let along = |place: u8, bit: u8| if number & bit == 0 { place } else { 4 - place };
                let turned =
                    second.moves().iter().map(|cell| [along(cell.column(), 1), along(cell.row(), 2)]);
                turned
                    .map(|[column, row]| if number & 4 == 0 { (column, row) } else { (row, column) })
                    .collect::<Vec<_>>()
            };
            replies.insert((0..8).map(image).min(), second);
        }
    }
    assert_eq!(replies.len(), 85);
    assert_eq!(replies.values().filter(|game| value(game) == Score::Win).count(), 43);
}

#[test]
fn the_big_solver_agrees_with_minimax_in_endgames() {
    let mut rng = Rng::with_seed(5);
    let mut values = HashSet::new();
    for _ in 0..60 {
        let mut known = HashMap::new();
        minimax(&random_game(Mode::Big, 19, &mut rng), &mut known);
        for (game, truth) in known.values() {
            assert_eq!(value(game), *truth, "{}", game.flatten());
            values.insert(*truth as u8);
        }
    }
    assert_eq!(values.len(), 3);
}

#[test]
fn expert_never_worsens_a_game_and_converts_every_win() {
    for (mode, seed) in
        [Mode::Vanish, Mode::Big].into_iter().flat_map(|mode| (0..30).map(move |seed| (mode, seed)))
    {
        let mut rng = Rng::with_seed(seed);
        let mut game = random_game(mode, rng.usize(2..6), &mut rng);
        let (side, mut promised) = (game.turn(), Score::Loss);
        while game.finish().is_none() {
            let level = if game.turn() == side { Level::Expert } else { Level::Hard };
            if game.turn() == side {
                assert!(value(&game) >= promised, "{mode:?} seed {seed}");
                promised = value(&game);
            }
            game = after(&game, choose(&game, level, Duration::ZERO, rng.u64(..)).unwrap());
        }
        let result = result_for_mover(&game).unwrap();
        assert!(if game.turn() == side { result } else { -result } >= promised, "{mode:?} seed {seed}");
    }
}

#[test]
fn expert_takes_an_immediate_win_in_every_mode() {
    let mut rng = Rng::with_seed(9);
    for mode in [Mode::Classic, Mode::Vanish, Mode::Big, Mode::Ultimate, Mode::Gravity] {
        let games: Vec<_> = (0..20).map(|_| random_game(mode, 100, &mut rng)).collect();
        let won: Vec<_> = games.iter().filter(|game| matches!(game.finish(), Some(Finish::Won(_)))).collect();
        assert!(!won.is_empty());
        for game in won {
            let before = game.rewound(game.moves().len() - 1);
            assert_eq!(after(&before, expert(&before, 1)).finish(), game.finish());
        }
    }
}

#[test]
fn facing_two_threats_it_blocks_one() {
    for (mode, moves, blocks) in [
        (Mode::Classic, "a1 b1 b2 c3 a3", ["a2", "c1"]),
        (Mode::Vanish, "a1 b1 b2 c3 a3", ["a2", "c1"]),
        (Mode::Big, "b3 a1 c3 e1 d3", ["a3", "e3"]),
        (Mode::Gravity, "c6 c5 d6 d5 e6", ["b6", "f6"]),
    ] {
        let game = played(mode, moves);
        for (level, seed) in [Level::Medium, Level::Hard, Level::Expert].into_iter().cycle().zip(0..30) {
            let cell = choose(&game, level, Duration::ZERO, seed).unwrap();
            assert!(blocks.contains(&cell.to_string().as_str()), "{mode:?} {level:?} played {cell}");
        }
    }
}
