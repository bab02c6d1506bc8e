use std::collections::HashMap;

use super::*;
use crate::testing::played;

#[test]
fn the_classic_tree_has_the_known_counts() {
    /// X wins, O wins and draws below this position.
    fn walk(game: &Game, seen: &mut HashMap<String, (bool, [u32; 3])>) -> [u32; 3] {
        if let Some(&(_, games)) = seen.get(&game.flatten()) {
            return games;
        }
        let games = match game.finish() {
            Some(Finish::Won(Mark::X)) => [1, 0, 0],
            Some(Finish::Won(Mark::O)) => [0, 1, 0],
            Some(Finish::Drawn) => [0, 0, 1],
            None => game.legal_moves().into_iter().fold([0; 3], |sum, cell| {
                let mut next = game.clone();
                next.play(cell).unwrap();
                let below = walk(&next, seen);
                [0, 1, 2].map(|result| sum[result] + below[result])
            }),
        };
        seen.insert(game.flatten(), (game.finish().is_some(), games));
        games
    }

    let mut seen = HashMap::new();
    let games = walk(&Game::new(Mode::Classic), &mut seen);
    assert_eq!(seen.len(), 5_478);
    assert_eq!(seen.values().filter(|(is_final, _)| *is_final).count(), 958);
    assert_eq!(games, [131_184, 77_904, 46_080]);
    assert_eq!(games.iter().sum::<u32>(), 255_168);
}

#[test]
fn patterns_are_generated_for_each_size() {
    assert_eq!(Mode::Classic.referee().patterns().len(), 8);
    assert_eq!(Mode::Big.referee().patterns().len(), 28);
    assert_eq!(Mode::Gravity.referee().patterns().len(), 69);
}

#[test]
fn cells_adjacent_only_in_the_string_are_no_line() {
    assert_eq!(played(Mode::Classic, "3 1 4 2 5").finish(), None);
    assert_eq!(played(Mode::Big, "d1 a5 e1 c5 a2 e5 b2").finish(), None);
}

#[test]
fn a_line_in_the_last_free_cell_is_a_win() {
    assert_eq!(played(Mode::Classic, "1 2 3 4 5 6 8 7 9").finish(), Some(Finish::Won(Mark::X)));
    assert_eq!(played(Mode::Classic, "1 2 3 5 4 6 8 7 9").finish(), Some(Finish::Drawn));
}

#[test]
fn in_misere_the_line_loses() {
    let game = played(Mode::Misere, "1 4 2 5 3");
    assert_eq!(game.finish(), Some(Finish::Won(Mark::O)));
    assert_eq!(game.lit_cells().len(), 3);
}

#[test]
fn five_in_a_row_lights_all_five() {
    let game = played(Mode::Big, "a1 a3 b1 b3 d1 d4 e1 e4 c1");
    let lit: std::collections::HashSet<_> = game.lit_cells().into_iter().collect();
    assert_eq!(lit.len(), 5);
}

#[test]
fn in_gravity_marks_fall_until_their_column_is_full() {
    let mut game = played(Mode::Gravity, "d6 d5 d4 d3 d2 d1 a6");
    assert!(game.legal_moves().iter().map(Cell::to_string).eq(["a5", "b6", "c6", "e6", "f6", "g6"]));
    assert_eq!([0, 3].map(|column| game.landing(column)), [Cell::from_name("a5"), None]);
    assert_eq!(game.play(Cell::at(0, 3)), Err(IllegalMove::Unsupported));
    assert_eq!(game.play(Cell::at(0, 6)), Err(IllegalMove::OffBoard));
}

/// John Tromp's counts, which are sequence A212693 of the OEIS.
#[test]
fn gravity_has_the_known_counts_of_positions() {
    let mut layer = HashMap::from([(String::new(), Game::new(Mode::Gravity))]);
    for count in [7, 49, 238, 1120, 4263] {
        let after = |game: &Game| {
            let play = |cell| Game::replay(Mode::Gravity, [game.moves(), &[cell]].concat()).unwrap();
            game.legal_moves().into_iter().map(play).collect::<Vec<_>>()
        };
        layer = layer.values().flat_map(after).map(|game| (game.flatten(), game)).collect();
        assert_eq!(layer.len(), count);
    }
}

#[test]
fn a_mark_vanishes_before_lines_are_looked_for() {
    let mut game = played(Mode::Vanish, "1 4 2 5 9 7");
    assert_eq!(game.fading(Mark::X), Cell::from_name("a1"));
    assert_eq!(game.fading(Mark::O), Cell::from_name("a2"));
    assert_eq!(game.play(Cell::at(0, 0)), Err(IllegalMove::Taken));
    game.play(Cell::at(2, 0)).unwrap();
    assert_eq!((game.flatten().as_str(), game.finish()), (".XXOO.O.X", None));
}

#[test]
fn the_third_occurrence_of_a_position_is_a_draw() {
    let lap = "1 2 3 4 6 7 8 9 ";
    let until_third = format!("{lap}{lap}1 2 3 4 6");
    assert_eq!(played(Mode::Vanish, &until_third).finish(), None);
    assert_eq!(played(Mode::Vanish, &format!("{until_third} 7")).finish(), Some(Finish::Drawn));
}

#[test]
fn the_hundredth_move_of_vanish_is_a_draw() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut game = Game::new(Mode::Vanish);
    while game.moves().len() < 99 {
        let after = |cell| Game::replay(Mode::Vanish, game.moves().iter().copied().chain([cell])).unwrap();
        let quiet: Vec<_> =
            game.legal_moves().into_iter().map(after).filter(|next| next.finish().is_none()).collect();
        game = rng.choice(quiet).unwrap();
    }
    let ends = game.legal_moves().into_iter().map(|cell| {
        let mut last = game.clone();
        last.play(cell).unwrap();
        last.finish().unwrap()
    });
    assert!(ends.collect::<Vec<_>>().contains(&Finish::Drawn));
}

#[test]
fn in_ultimate_a_move_picks_the_next_board() {
    let mut game = played(Mode::Ultimate, "e5");
    assert_eq!(game.legal_moves().len(), 8);
    assert_eq!(game.play(Cell::at(0, 0)), Err(IllegalMove::WrongBoard));

    // O wins the top left board, and X is then sent there.
    let mut game = played(Mode::Ultimate, "a1 b1 d1 c1 g1 a2 a4 b2 d4 c2 g4");
    assert_eq!(game.checks()[0].board, "O........");
    assert_eq!(game.board_in_play(), None);
    assert_eq!(game.play(Cell::at(2, 2)), Err(IllegalMove::ClosedBoard));
}
