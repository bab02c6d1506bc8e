//! Games of one's own: the patterns and the masks against a plain loop, and the solver against plain minimax.

use std::collections::{HashMap, HashSet};

use super::*;
use crate::testing::{random_rules, seeded};

/// No proof here comes near it, so no result depends on the machine.
const AMPLE: Duration = Duration::from_hours(1);

fn masks(mode: Mode) -> Masks {
    Masks::new(&mode.rules().unwrap())
}

/// Random play that ends the game only when it must.
fn long_game(mode: Mode, rng: &mut Rng) -> Game {
    let masks = masks(mode);
    let (mut position, mut moves) = (masks.position(&Game::new(mode)), Vec::new());
    while position.result().is_none() {
        let mut steps: Vec<_> = position.steps().collect();
        rng.shuffle(&mut steps);
        let step = steps.into_iter().min_by_key(|&step| position.after(step).result().is_some()).unwrap();
        moves.push(position.cell_of(step));
        position = position.after(step);
    }
    Game::replay(mode, moves).unwrap()
}

proptest::proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn patterns_masks_and_a_plain_loop_agree_on_random_rules(seed: u64, is_long: bool) {
        let mut rng = Rng::with_seed(seed);
        let rules = random_rules(63, &mut rng);
        let mode = rules.parse().unwrap();
        let whole = if is_long { long_game(mode, &mut rng) } else { random_game(mode, 63, &mut rng) };
        let (masks, mut game) = (masks(mode), Game::new(mode));
        for &cell in whole.moves() {
            let (mover, could_win_now) = (game.turn(), masks.position(&game).can_win_now());
            game.play(cell).unwrap();
            let (board, position) = (game.flatten(), masks.position(&game));
            let by_loops = plain_loop::winner(&rules, &board, mover).map(Finish::Won);
            assert_eq!(game.finish(), by_loops.or((!board.contains('.')).then_some(Finish::Drawn)), "{rules} {board}");
            assert_eq!(position.result(), result_for_mover(&game), "{rules} {board}");
            assert!(could_win_now || by_loops != Some(Finish::Won(mover)));
            if by_loops.is_none() {
                assert!(position.steps().map(|step| position.cell_of(step)).eq(game.legal_moves()));
                assert_eq!(position.can_win_now(), lookahead::winning_moves(&position) > 0);
            }
        }
        let winners: HashSet<_> = mode.referee().lines(&game.flatten()).unwrap().iter().map(|line| Finish::Won(line.winner())).collect();
        assert_eq!(winners, game.finish().into_iter().filter(|&finish| finish != Finish::Drawn).collect());
    }
}

/// The value for the side to move, and whether any play at all lets it win, or the other side. It prunes nothing.
fn minimax(
    position: &impl Position,
    marks: [u64; 2],
    known: &mut HashMap<[u64; 2], (Score, [bool; 2])>,
) -> (Score, [bool; 2]) {
    if let Some(result) = position.result() {
        return (result, [result == Score::Win, result == Score::Loss]);
    }
    known.get(&marks).copied().unwrap_or_else(|| {
        let found = position.steps().fold((Score::Loss, [false; 2]), |(best, [own, other]), step| {
            let (value, [theirs, mine]) =
                minimax(&position.after(step), [marks[1], marks[0] | 1 << step], known);
            (best.max(-value), [own || mine, other || theirs])
        });
        known.insert(marks, found);
        found
    })
}

/// Small boards from their start, where symmetry counts, and larger ones near their end.
#[test]
fn the_solver_its_move_and_the_search_for_any_win_agree_with_minimax_on_random_rules() {
    let (mut rng, mut seen) = (Rng::with_seed(11), HashMap::<_, u32>::new());
    let cases = std::env::var("TTT_SOLVER_CASES").map_or(240, |cases| cases.parse().unwrap());
    for most_cells in [12, 20, 63].into_iter().cycle().take(cases) {
        let rules = random_rules(most_cells, &mut rng);
        let (mode, whole) = rules.parse().map(|mode| (mode, long_game(mode, &mut rng))).unwrap();
        let most_empty = if mode.kind().has_gravity() { 13 } else { 10 };
        for ply in (mode.grid().area().saturating_sub(most_empty)..whole.moves().len()).take(4) {
            let (game, masks) = (whole.rewound(ply), masks(mode));
            let truth = |game: &Game| minimax(&masks.position(game), [0; 2], &mut HashMap::new());
            let ((value, possible), Solution { value: proved, best }) = (truth(&game), solve(&game, AMPLE));
            let about = format!("{rules} {}", game.flatten());
            assert_eq!(proved, Some(value.finish_for(game.turn())), "{about}");
            assert_eq!(-truth(&after(&game, best.unwrap())).0, value, "{about}");
            let found =
                [game.turn(), game.turn().other()].map(|mark| could_win(&game, &[mark], Effort::Thorough));
            assert_eq!(found, possible.map(Some), "{about}");
            *seen.entry((value as u8, mode.kind().has_gravity(), rules.contains("lose"))).or_default() += 1;
        }
    }
    assert_eq!(seen.len(), 12, "{seen:?}");
}

#[test]
fn a_game_that_was_won_could_be_won_at_every_move() {
    let mut rng = Rng::with_seed(12);
    let cases = std::env::var("TTT_SOLVER_CASES").map_or(60, |cases| cases.parse().unwrap());
    for _ in 0..cases {
        let mode: Mode = random_rules(63, &mut rng).parse().unwrap();
        let whole = random_game(mode, 63, &mut rng);
        let Some(Finish::Won(winner)) = whole.finish() else { continue };
        for game in (0..whole.moves().len()).map(|ply| whole.rewound(ply)) {
            assert_eq!(
                could_win(&game, &[winner], Effort::Thorough),
                Some(true),
                "{} {}",
                mode.spelling(),
                game.flatten()
            );
        }
    }
}

/// Random play would almost never leave X these cells, so a time-out must not depend on it.
#[test]
fn a_win_that_needs_the_opponents_help_all_game_is_found() {
    for rules in [
        r"9x7 win ^([^.])\1\1\1\1\1\1.{56}$ gravity",
        r"9x7 win ^([^.]).{7}\1.{18}\1.{7}\1.{4}\1.{13}\1.{7}\1$ gravity",
    ] {
        let game = Game::new(rules.parse().unwrap());
        assert_eq!(
            Mark::BOTH.map(|mark| could_win(&game, &[mark], Effort::Thorough)),
            [Some(true); 2],
            "{rules}"
        );
    }
}

/// The larger of the known values are in the benchmark `solve`, which checks them too.
#[test]
fn the_known_values_are_proved() {
    let [x, o, draw] = [Finish::Won(Mark::X), Finish::Won(Mark::O), Finish::Drawn].map(Some);
    for (rules, value) in [
        ("4x3 win 3", x),
        ("4x4 win 4", draw),
        ("5x5 win 4", draw),
        ("4x3 lose 3", o),
        ("3x3 win 3 wrap", x),
        ("3x3 win XX/X.", x),
        ("4x4 win XXX/.X.", draw),
        ("5x4 win 4 gravity", draw),
        ("6x4 win 4 gravity", o),
    ] {
        assert_eq!(best_play(&Game::new(rules.parse().unwrap()), AMPLE), value, "{rules}");
    }
}

/// John Tromp's counts of the positions that play can reach.
#[test]
fn small_boards_with_gravity_have_the_known_counts_of_positions() {
    for (rules, count) in [("4x4 win 4 gravity", 161_029), ("5x4 win 4 gravity", 3_945_711)] {
        let (masks, mut total) = (masks(rules.parse().unwrap()), 0);
        let mut layer = HashMap::from([([0_u32; 2], masks.position(&Game::new(rules.parse().unwrap())))]);
        while !layer.is_empty() {
            total += layer.len();
            let live = layer.iter().filter(|(_, position)| position.result().is_none());
            layer = live
                .flat_map(|(&[mine, theirs], position)| {
                    position.steps().map(move |step| ([theirs, mine | 1 << step], position.after(step)))
                })
                .collect();
        }
        assert_eq!(total, count, "{rules}");
    }
}

#[test]
fn with_no_time_for_a_proof_expert_still_wins_at_once_and_never_loses_at_once() {
    let (mut rng, mut dangers) = (Rng::with_seed(13), 0);
    for _ in 0..150 {
        let mode = random_rules(63, &mut rng).parse().unwrap();
        let whole = random_game(mode, 63, &mut rng);
        let (game, masks) = (whole.rewound(rng.usize(..whole.moves().len())), masks(mode));
        let merit = |cell| {
            let next = masks.position(&after(&game, cell));
            next.result().map_or(if next.can_win_now() { Score::Loss } else { Score::Draw }, |result| -result)
        };
        let merits: Vec<_> = game.legal_moves().into_iter().map(merit).collect();
        assert_eq!(
            Some(&merit(expert(&game, 1))),
            merits.iter().max(),
            "{} {}",
            mode.spelling(),
            game.flatten()
        );
        dangers += usize::from(merits.iter().min() != merits.iter().max());
    }
    assert!(dangers > 30);
}
