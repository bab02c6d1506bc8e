//! What it says of a finished game.

use super::*;
use crate::game::Score;
use crate::testing::played;

fn analysed(mode: Mode, moves: &str) -> Analysis {
    analyse(&played(mode, moves), Duration::ZERO)
}

fn cell(name: &str) -> Cell {
    Cell::from_name(name).unwrap()
}

#[test]
fn a_review_names_the_move_that_threw_the_game_away_and_counts_the_win() {
    let lost = analysed(Mode::Classic, "a1 b1 b2 c3 a2 c2 a3");
    let fall = Some((Score::Draw, Score::Loss));
    let slip = Worth::Mistake(Mistake { blunder: Blunder::ThrewDraw, better: Some(cell("b2")), fall });
    let [draw, win, loss] = [Score::Draw, Score::Win, Score::Loss].map(Worth::Keeps);
    let (worths, distances): (Vec<_>, Vec<_>) =
        lost.moves.iter().map(|assessed| (assessed.worth, assessed.distance.unwrap_or(0))).unzip();
    assert_eq!(worths, [draw, slip, win, loss, win, loss, Worth::Wins]);
    assert_eq!(distances, [0, 3, 2, 2, 1, 1, 0]);
    assert_eq!((lost.key_moves(0), lost.deciding_move()), (vec![1], Some((1, Score::Loss))));
    assert!(lost.key_moves(2).is_empty() && lost.is_flawless(2) && !lost.is_flawless(0));
    assert!(analysed(Mode::Classic, "5 1 9 3 2 8 4 6 7").is_flawless(0));
}

#[test]
fn what_a_person_would_call_a_mistake_is_one_whatever_the_value() {
    use Blunder::{AllowedFork, AllowedWin, LostAtOnce, MissedBlock, MissedWin};
    for (mode, moves, blunder, better) in [
        (Mode::Gravity, "d6 a6 d5 a5 d4 g6", MissedBlock, "d3"),
        (Mode::Classic, "a1 b1 b2 c1", MissedBlock, "c3"),
        (Mode::Vanish, "b1 a1 b2 c1", MissedBlock, "b3"),
        (Mode::Big, "a1 e5 b1 e4 c1 a5", MissedBlock, "d1"),
        // Each of these two still wins.
        (Mode::Classic, "a1 b1 b2 c1 a2", MissedWin(1), "c3"),
        (Mode::Gravity, "d6 a6 d5 a5 d4 g6 c6 g5 e6", MissedWin(1), "d3"),
        (Mode::Big, "b3 a1 c3 e1 a5", MissedWin(2), "d3"),
        (Mode::Classic, "a1 b2 c3 c1", AllowedFork(cell("a3")), "b1"),
        (Mode::Big, "b3 a1 c3 e1", AllowedFork(cell("d3")), "a3"),
        (Mode::Misere, "a1 a2 b1 b2 c1", LostAtOnce, "a3"),
        (Mode::Gravity, "a6 b6 a5 c6 b5 g6 c5 d6", AllowedWin(1), "e6"),
    ] {
        let last = analysed(mode, moves).moves.pop().unwrap().worth;
        let Worth::Mistake(mistake) = last else { panic!("{moves}: {last:?}") };
        assert_eq!((mistake.blunder, mistake.better), (blunder, Some(cell(better))), "{moves}");
    }
}

/// A win in `moves`, by the referee and the rules alone.
fn wins_within(game: &Game, side: Mark, moves: u8) -> bool {
    let after = |cell, moves| {
        let mut next = game.clone();
        next.play(cell).is_ok() && wins_within(&next, side, moves)
    };
    match game.finish() {
        Some(finish) => finish == Finish::Won(side),
        None if game.turn() == side => {
            moves > 0 && game.legal_moves().into_iter().any(|cell| after(cell, moves - 1))
        }
        None => game.legal_moves().into_iter().all(|cell| after(cell, moves)),
    }
}

#[test]
fn each_plain_mistake_in_random_games_is_named_and_is_one_by_the_rules() {
    let mut rng = fastrand::Rng::with_seed(5);
    for (mode, games, sight) in [
        (Mode::Classic, 30, 2),
        (Mode::Misere, 30, 2),
        (Mode::Vanish, 30, 2),
        (Mode::Gravity, 3, 2),
        (Mode::Big, 2, 1),
        (Mode::Ultimate, 2, 1),
    ] {
        let mut mistakes = 0;
        for _ in 0..games {
            let game = random_game(mode, 100, &mut rng);
            for (ply, assessed) in analyse(&game, Duration::ZERO).moves.into_iter().enumerate() {
                let (before, mover) = (game.rewound(ply), Mark::at_ply(ply));
                // Higher for a sooner win or a later loss, as far as can be seen.
                let merit = |cell| {
                    let mut next = before.clone();
                    next.play(cell).unwrap();
                    let win = (1..=sight).filter(|&moves| wins_within(&next, mover, moves - 1)).count();
                    (win, (0..=sight).filter(|&moves| !wins_within(&next, mover.other(), moves)).count())
                };
                let (played, best) =
                    (merit(game.moves()[ply]), before.legal_moves().into_iter().map(merit).max());
                match assessed.worth {
                    Worth::Mistake(mistake) if Some(played) < best => {
                        mistakes += 1;
                        assert!(merit(mistake.better.unwrap()) > played, "{ply} of {game:?}");
                    }
                    Worth::Mistake(mistake) => {
                        assert!(mistake.fall.is_some() || sight < 2, "{ply} of {game:?}");
                    }
                    Worth::Wins | Worth::Keeps(_) | Worth::Reasonable | Worth::Doubtful { .. } => {
                        assert_eq!(Some(played), best, "{ply} of {game:?}");
                    }
                }
            }
        }
        assert!(mistakes > 0, "{mode:?}");
    }
}

#[test]
fn a_win_that_was_passed_over_in_ultimate_is_as_short_as_is_said() {
    let (mut rng, mut long_ones) = (fastrand::Rng::with_seed(8), 0);
    for _ in 0..12 {
        let mut game = Game::new(Mode::Ultimate);
        while let Some(cell) = choose(&game, Level::Easy, Duration::ZERO, rng.u64(..)) {
            game.play(cell).unwrap();
        }
        for (ply, assessed) in analyse(&game, Duration::ZERO).moves.into_iter().enumerate() {
            if let Worth::Mistake(Mistake { blunder: Blunder::MissedWin(moves), better, .. }) = assessed.worth
            {
                let position = Ultimate::of(&game.rewound(ply));
                assert!(
                    forcing::winning_steps(&position, moves)
                        .any(|step| Some(position.cell_of(step)) == better)
                );
                long_ones += usize::from(moves > 2);
            }
        }
    }
    assert!(long_ones > 0);
}

#[test]
fn a_first_move_is_a_key_move_unless_it_only_gave_up_a_distant_win() {
    assert!(analysed(Mode::Misere, "1 5 2 9 3").key_moves(0).contains(&0));
    let gravity = analysed(Mode::Gravity, "a6 g6 a5 g5 a4 b6 a3");
    assert!(matches!(gravity.moves[0].worth, Worth::Mistake(_)) && !gravity.key_moves(0).contains(&0));
}

#[test]
fn the_key_moves_are_the_worst_few_and_the_one_that_decided() {
    use Score::{Draw, Loss, Win};
    let fell = |from, to| Assessment {
        worth: Worth::Mistake(Mistake { blunder: Blunder::ThrewWin, better: None, fall: Some((from, to)) }),
        value: Some(to),
        distance: None,
    };
    let moves = [vec![fell(Win, Loss); 6], vec![fell(Win, Draw), fell(Draw, Loss)]].concat();
    assert_eq!(Analysis { moves }.key_moves(0), [5, 4, 3, 7]);
}

#[test]
fn a_review_knows_the_openings_that_win_by_force() {
    for (mode, opening, wins) in [
        (Mode::Vanish, "b1 c3", true),
        (Mode::Vanish, "b2 c3", false),
        (Mode::Gravity, "d6 d5", true),
        (Mode::Gravity, "c6 d6", false),
        (Mode::Classic, "b2 a1", false),
        (Mode::Ultimate, "e5 d4", false),
    ] {
        assert_eq!(analysed(mode, opening).moves[0].value == Some(Score::Win), wins, "{mode:?} {opening}");
    }
}

#[test]
fn a_review_gives_only_opinions_where_nothing_is_proved() {
    for (mode, moves) in [(Mode::Ultimate, "e5 d4"), (Mode::Gravity, "a6 g6 b6 f6")] {
        let analysis = analysed(mode, moves);
        let Assessment { worth, value, .. } = *analysis.moves.last().unwrap();
        assert!(matches!(worth, Worth::Reasonable | Worth::Doubtful { .. }), "{mode:?}");
        assert_eq!((value, analysis.deciding_move(), analysis.is_flawless(0)), (None, None, false));
    }
}

#[test]
fn a_win_in_vanish_is_not_proved_where_it_might_repeat_a_position() {
    let lap = "1 2 3 4 6 7 8 9 ";
    let values = |laps| {
        let game = played(Mode::Vanish, &format!("{}1 2 3 4 6", lap.repeat(laps)));
        let last_lap = game.moves().len() - 6..=game.moves().len();
        last_lap.map(|ply| VanishEngine.value(&game.rewound(ply), Duration::ZERO)).collect::<Vec<_>>()
    };
    assert!(!values(1).contains(&None) && values(2).contains(&None));
}

#[test]
fn a_side_stands_worse_when_it_is_lost_or_far_behind() {
    for (mode, moves, expected) in [
        (Mode::Classic, "b2 a1", false),
        (Mode::Classic, "b2 b1 a1", true),
        (Mode::Vanish, "b1", true),
        (Mode::Big, "c3 a1", false),
        (Mode::Gravity, "d6 d5", false),
        (Mode::Gravity, "d6 a6 e6 a5 c6", true),
        (Mode::Ultimate, "e5 d4", false),
    ] {
        assert_eq!(stands_worse(&played(mode, moves), Duration::from_secs(5)), expected, "{mode:?} {moves}");
    }

    let mut rout = Game::new(Mode::Ultimate);
    while let Some(cell) =
        choose(&rout, [Level::Hard, Level::Easy][rout.moves().len() % 2], Duration::ZERO, 1)
    {
        rout.play(cell).unwrap();
    }
    let worse = |back| stands_worse(&rout.rewound(rout.moves().len() - back), Duration::from_secs(5));
    assert_eq!((worse(8), worse(7)), (true, false));
}
