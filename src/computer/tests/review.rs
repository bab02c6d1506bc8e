//! What it says of a finished game.

use super::*;
use crate::game::Score;
use crate::testing::played;

fn at_the_end(game: &Game) -> Judgement {
    judge(game, game.moves().len(), Duration::ZERO)
}

#[test]
fn a_review_names_the_move_that_threw_the_game_away() {
    let slip = Slip { ply: 1, from: Score::Draw, to: Score::Loss, better: Cell::from_name("b2").unwrap() };
    let lost = played(Mode::Classic, "a1 b1 b2 c3 a2 c2 a3");
    assert_eq!(at_the_end(&lost).summary, Some(Summary::Slip(slip)));
    let steps = [0, 1, 2, 3, 4].map(|ply| judge(&lost, ply, Duration::ZERO).assessment);
    let kept = |score| Some(Assessment::Kept(score));
    assert_eq!(
        steps,
        [None, kept(Score::Draw), Some(Assessment::Lost(slip)), kept(Score::Win), kept(Score::Loss)]
    );

    let let_off = at_the_end(&played(Mode::Classic, "a1 a2 b1 b2 c2 c1 a3 b3 c3")).summary;
    assert!(matches!(let_off, Some(Summary::Slip(Slip { ply: 4, from: Score::Win, .. }))));
    assert_eq!(
        at_the_end(&played(Mode::Classic, "5 1 9 3 2 8 4 6 7")).summary,
        Some(Summary::FlawlessAfter(0))
    );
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
        assert_eq!(at_the_end(&played(mode, opening)).opening_wins, wins, "{mode:?} {opening}");
    }
}

#[test]
fn a_review_gives_only_opinions_where_nothing_is_proved() {
    for game in [played(Mode::Ultimate, "e5 d4"), played(Mode::Gravity, "a6 g6 b6 f6")] {
        let Judgement { assessment, summary, .. } = at_the_end(&game);
        assert!(
            matches!((assessment, summary), (Some(Assessment::Opinion { .. }), None)),
            "{:?}",
            game.mode()
        );
    }
}

#[test]
fn a_win_in_vanish_is_not_proved_where_it_might_repeat_a_position() {
    let lap = "1 2 3 4 6 7 8 9 ";
    let values = |laps| {
        let game = played(Mode::Vanish, &format!("{}1 2 3 4 6", lap.repeat(laps)));
        let last_lap = game.moves().len() - 6..=game.moves().len();
        last_lap.map(|ply| Vanish::value(&game.rewound(ply), Duration::ZERO)).collect::<Vec<_>>()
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
