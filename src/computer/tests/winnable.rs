//! Who could still win, against a search that prunes nothing.

use std::collections::HashSet;

use super::*;
use crate::computer::winnable::{OpenLines, by_the_rules};
use crate::game::{Kind, SmallBoard, Standing, VANISH_MOVE_LIMIT};
use crate::testing::played;

fn could_win(game: &Game, winners: &[Mark]) -> bool {
    super::could_win(game, winners, Effort::Thorough).unwrap_or_else(|| panic!("it gave up on {game:?}"))
}

/// Random play that avoids winning, and so often ends in a draw.
fn drawish_game(mode: Mode, rng: &mut Rng) -> Game {
    let mut game = Game::new(mode);
    while game.finish().is_none() {
        let mut next: Vec<_> = game.legal_moves().into_iter().map(|cell| after(&game, cell)).collect();
        rng.shuffle(&mut next);
        game = next.into_iter().min_by_key(|next| matches!(next.finish(), Some(Finish::Won(_)))).unwrap();
    }
    game
}

fn free_in_open_boards(game: &Game) -> usize {
    let Kind::Ultimate(boards) = game.kind() else { return 0 };
    let open = SmallBoard::all().filter(|&board| boards.standing(board) == Standing::Open);
    open.flat_map(SmallBoard::cells).filter(|cell| !game.moves().contains(cell)).count()
}

#[test]
fn the_bitboards_find_the_wins_that_the_rules_allow_and_no_others() {
    let mut rng = Rng::with_seed(5);
    for (mode, most_free) in [(Mode::Big, 5), (Mode::Gravity, 7), (Mode::Ultimate, 6)] {
        let mut answers = [0; 2];
        for _ in 0..30 {
            let whole = drawish_game(mode, &mut rng);
            for game in (1..=most_free).map(|back| whole.rewound(whole.moves().len() - back)) {
                // Too many for a search that prunes nothing.
                if free_in_open_boards(&game) > 7 {
                    break;
                }
                for winners in [&[Mark::X][..], &[Mark::O], &Mark::BOTH] {
                    let expected = by_the_rules(&game, winners);
                    assert_eq!(could_win(&game, winners), expected, "{winners:?} in {game:?}");
                    answers[usize::from(expected)] += 1;
                }
            }
        }
        assert!(answers.iter().all(|&count| count > 10), "{mode:?}: {answers:?}");
    }
}

#[test]
fn a_game_that_was_won_could_be_won_at_every_move() {
    let mut rng = Rng::with_seed(6);
    for &mode in Mode::ALL.iter().cycle().take(10 * Mode::ALL.len()) {
        let whole = drawish_game(mode, &mut rng);
        if let Some(Finish::Won(winner)) = whole.finish() {
            assert!((0..whole.moves().len()).all(|ply| could_win(&whole.rewound(ply), &[winner])));
        }
    }
}

#[test]
fn in_misere_it_is_the_opponents_line_that_wins() {
    let game = played(Mode::Misere, "a1 a2 b1 b2 c2 a3 b3 c3");
    assert_eq!(Mark::BOTH.map(|mark| could_win(&game, &[mark])), [false, true]);
}

#[test]
fn in_vanish_the_last_move_leaves_the_other_side_no_chance() {
    let mut rng = Rng::with_seed(7);
    let mut games = std::iter::repeat_with(|| drawish_game(Mode::Vanish, &mut rng));
    let longest = games.find(|game| game.moves().len() == VANISH_MOVE_LIMIT).unwrap();
    assert!(could_win(&longest.rewound(VANISH_MOVE_LIMIT - 12), &[Mark::X]));
    assert!(!could_win(&longest.rewound(VANISH_MOVE_LIMIT - 1), &[Mark::X]));
}

/// With no limit, no hashes, no restarts, and no two positions taken for the same.
fn unbounded(position: Ultimate, is_winners_move: bool, dead_ends: &mut HashSet<Ultimate>) -> bool {
    match position.result() {
        Some(result) => result == Score::Loss && !is_winners_move,
        None => {
            position.has_open_lines()[usize::from(!is_winners_move)]
                && dead_ends.insert(position)
                && position.steps().any(|step| unbounded(position.after(step), !is_winners_move, dead_ends))
        }
    }
}

/// `TTT_WINNABLE_GAMES` scales it up.
#[test]
fn a_time_out_is_always_decided_and_late_in_ultimate_as_an_unbounded_search_would() {
    let games = std::env::var("TTT_WINNABLE_GAMES").map_or(40, |games| games.parse().unwrap());
    let mut rng = Rng::with_seed(8);
    for mode in [Mode::Big, Mode::Gravity, Mode::Ultimate] {
        let (mut positions, mut past_quick, mut compared, mut slowest) = (0, 0, [0; 2], Duration::ZERO);
        for whole in std::iter::repeat_with(|| drawish_game(mode, &mut rng)).take(games) {
            for game in (0..whole.moves().len()).map(|ply| whole.rewound(ply)) {
                let (opponent, began) = ([game.turn().other()], std::time::Instant::now());
                let verdict = could_win(&game, &opponent);
                slowest = slowest.max(began.elapsed());
                positions += 1;
                past_quick +=
                    usize::from(crate::computer::could_win(&game, &opponent, Effort::Quick).is_none());
                if mode == Mode::Ultimate && free_in_open_boards(&game) <= 16 {
                    assert_eq!(
                        verdict,
                        unbounded(Ultimate::of(&game), false, &mut HashSet::new()),
                        "{game:?}"
                    );
                    compared[usize::from(verdict)] += 1;
                }
            }
        }
        assert!(mode != Mode::Ultimate || compared.iter().all(|&count| count > 10), "{compared:?}");
        println!(
            "{mode:?}: {positions} positions, {past_quick} past the quick search, slowest {slowest:.0?}; \
             {compared:?} draws and wins compared"
        );
    }
}
