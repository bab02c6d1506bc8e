use fastrand::Rng;
use proptest::prelude::{ProptestConfig, prop, prop_assert, prop_assert_eq, proptest};

use super::*;
use crate::game::{BoardError, Finish, Game, Line, Mark, Mode};
use crate::testing::{played, random_rules, seeded};

fn mode(text: &str) -> Mode {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

#[test]
fn every_spelling_of_some_rules_reads_as_the_standard_one() {
    let spellings: [(&str, &[&str]); 7] = [
        (
            "5x5 win 4 lose 3",
            &[
                "  5X5  WIN 4\tLose 3 ",
                "5×5 lose 3 win 4",
                "5 x 5 win 4, lose 3",
                "`5*5 win 4 4 lose 03`",
                "5х5 win ４ lose ٣",
            ],
        ),
        (
            "4x4 win XXX/.X.",
            &["4x4 win x./xx/x.", "4x4 win .X. / XXX", "4x4 win XXX/.X", "4x4 win …./.xxx/..x./"],
        ),
        (
            "9x7 win XXXXXX////////X lose X.......X/X/X/X/X/.X gravity",
            &["9x7 win X.......X/X......../X/X/X/X lose X.......X/X/X/X/X/.X....... gravity"],
        ),
        ("3x5 win XXXX", &["3x5 win X/X/X/X", "3x5 win xxxx"]),
        (
            "3x3 win 3 X.X...X.X",
            &["3x3 win X.X…X.X 3", r"3x3 win 3 ^([^.]).\1...\1.\1$", r"3x3 win 3 win ^([^.]).\1.{3}\1.\1$"],
        ),
        ("6x4 win 4 gravity wrap", &["6x4 win 4 wrap gravity", "6x4 Gravity win 4 WRAP"]),
        (
            r"9x7 win ^([^.]).{61}\1$ ^.([^.])\1.{60}$ gravity",
            &[r"9x7 win ^.([^.])\1.{60}$ ^([^.]).{61}\1$ gravity"],
        ),
    ];
    for (standard, texts) in spellings {
        let expected: Rules = standard.parse().unwrap();
        assert_eq!(expected.to_string(), standard);
        for text in texts {
            assert_eq!(text.parse(), Ok(expected), "{text}");
        }
    }
}

#[test]
fn rules_that_play_like_a_named_game_are_that_game() {
    for (text, name) in [
        ("3x3 win 3", Some("classic")),
        ("3x3 win XXX X../.X./..X", Some("classic")),
        ("3x3 win 3 lose 3", Some("classic")),
        (r"3x3 win XXX ^([^.])...\1...\1$ ..X.X.X..", Some("classic")),
        ("3x3 lose 3", Some("misere")),
        ("Misère", Some("misere")),
        ("5x5 win 4 5", Some("big")),
        ("7x6 win 4 gravity", Some("gravity")),
        (" Squava ", Some("squava")),
        ("5x5 lose 3 5 win 4", Some("squava")),
        ("3x3 win XXX", None),
        ("3x3 win 3 wrap", None),
        ("3x3 win 3 gravity", None),
        ("3x3 win 3 lose 2", None),
        ("3x3 lose 3 win XXX/X..", None),
        ("7x6 win 4 gravity wrap", None),
    ] {
        assert_eq!(mode(text).own_name(), name, "{text}");
        assert_eq!(Game::new(mode(text)).mode(), mode(text));
    }
}

#[test]
fn a_mistake_is_named_with_its_word_and_an_example() {
    use Mistake::*;
    let (longest, too_long) = (format!("3x3 win{}3", " ".repeat(92)), format!("3x3 win{}3", " ".repeat(93)));
    let far_apart = [1, 2, 3, 4, 5, 6].map(|rows| format!("X……X{}X……X", "/".repeat(rows)));
    let grows_too_long = format!("9x7 win {} gravity", far_apart.join(" "));
    let eight = "5x5 win 2 3 4 5 lose 2 3 4 5";
    assert!(longest.parse::<Mode>().is_ok() && eight.parse::<Mode>().is_ok());
    for (text, mistake, word) in [
        (&*too_long, TooLong, ""),
        (&grows_too_long, TooLong, ""),
        ("", NoSize, ""),
        ("win 3", NoSize, "win"),
        ("Squavo", NoSize, "Squavo"),
        ("3x3x3 win 3", NoSize, "3x3x3"),
        ("2x3 win 2", BoardSize, "2x3"),
        ("6x5 win 4", BoardSize, "6x5"),
        ("10x7 win 4 gravity", BoardSize, "10x7"),
        ("9x8 win 4 gravity", BoardSize, "9x8"),
        ("99999999999999999999x3 win 3", BoardSize, "99999999999999999999x3"),
        ("7x6 win 4 Gravty", UnknownWord, "Gravty"),
        ("3x3 win -3", UnknownWord, "-3"),
        ("3x3 win XO/OX", UnknownWord, "XO/OX"),
        ("3x3 3", NoEffect, "3"),
        ("5x5 win 4 gravity 3", NoEffect, "3"),
        ("3x3 win", NoShape, "win"),
        ("3x3 win lose 3", NoShape, "win"),
        ("3x3 wrap", NoGoal, "3x3"),
        ("3x3 win 1", ShapeSize, "1"),
        ("9x7 win 8 gravity", ShapeSize, "8"),
        ("3x3 win 259", ShapeSize, "259"),
        ("4x4 win XXXX/XXXX", ShapeSize, "XXXX/XXXX"),
        ("3x3 win ../..", ShapeSize, "../.."),
        (r"3x3 win ^([^.])........$", ShapeSize, "^([^.])........$"),
        ("3x3 win 4", DoesNotFit, "4"),
        ("3x3 win 4 wrap", DoesNotFit, "4"),
        ("3x3 win XXX.....", DoesNotFit, "XXX....."),
        ("5x3 win X/X/X/...X", DoesNotFit, "X/X/X/...X"),
        (r"3x3 win ^([^.])\1\1$", Pattern, r"^([^.])\1\1$"),
        ("3x3 win (a+)+$", Pattern, "(a+)+$"),
        (r"3x3 win ^([^.])\1.{999999999}$", Pattern, r"^([^.])\1.{999999999}$"),
        (&format!("{eight} XX"), TooManyShapes, "XX"),
    ] {
        assert_eq!(text.parse::<Mode>(), Err(mistake.at(word)), "{text}");
        assert!(mistake.example().parse::<Mode>().is_ok());
    }
}

#[test]
fn shapes_lie_in_as_many_places_as_can_be_counted_by_hand() {
    for (text, count) in [
        ("3x3 win XXX", 6),
        ("3x3 win 3 X.X...X.X", 9),
        ("3x3 win 3 wrap", 12),
        ("4x4 win XX/XX", 9),
        ("4x4 win XX/XX wrap", 16),
        ("4x4 win XX/XX gravity wrap", 12),
        ("3x3 win XX/X.", 16),
        // A column would use a cell twice. That leaves 3 rows, and 24 diagonals.
        ("4x3 win 4 wrap", 27),
        ("5x5 win 4 lose 3", 28 + 48),
    ] {
        assert_eq!(mode(text).referee().patterns().len(), count, "{text}");
    }
}

#[test]
fn a_move_that_wins_and_loses_wins_and_lights_only_its_winning_shape() {
    let squava = mode("squava");
    assert_eq!(played(squava, "a1 a5 b1 b5 c1").finish(), Some(Finish::Won(Mark::O)));
    let both = played(squava, "a1 a5 b1 b5 d1 d5 c2 e4 c3 a3 c1");
    let lit: Vec<_> = both.lit_cells().iter().map(Cell::to_string).collect();
    assert_eq!((both.finish(), lit.join(" ").as_str()), (Some(Finish::Won(Mark::X)), "a1 b1 c1 d1"));
}

#[test]
fn the_referee_reads_any_board_and_says_what_is_wrong_with_the_rest() {
    let winners = |rules, board| {
        mode(rules)
            .referee()
            .lines(board)
            .map(|lines| lines.into_iter().map(Line::winner).collect::<Vec<_>>())
    };
    assert_eq!(winners("classic", ".o./.o./.o."), Ok(vec![Mark::O]));
    assert_eq!(winners("classic", "XXX…OOO"), Ok(vec![Mark::X, Mark::O]));
    assert_eq!(winners("misere", "XXX......"), Ok(vec![Mark::O]));
    assert_eq!(winners("classic", "..XXX...."), Ok(vec![]));
    assert_eq!(winners("classic", "XXX"), Err(BoardError::Length { found: 3, expected: 9 }));
    assert_eq!(winners("classic", "XXX..é..."), Err(BoardError::Character('é')));
}

/// `TTT_FUZZ_CASES` scales them up.
fn fuzzing() -> ProptestConfig {
    seeded(std::env::var("TTT_FUZZ_CASES").map_or(2000, |cases| cases.parse().unwrap()))
}

/// Whatever is accepted can be stored, read again and played. Whatever is refused quotes nothing harmful.
fn check_reading(text: &str) -> Result<(), proptest::test_runner::TestCaseError> {
    match text.parse::<Mode>() {
        Ok(mode) => {
            prop_assert_eq!(mode.spelling().parse(), Ok(mode));
            let mut game = Game::new(mode);
            prop_assert!(game.play(game.legal_moves()[0]).is_ok() && mode.referee().patterns().len() > 0);
        }
        Err(error) => {
            prop_assert!(!error.word().contains(|c: char| c == '`' || c.is_control() || c.is_whitespace()));
            prop_assert!(error.mistake != Mistake::TooLong || text.len() > 100 || !text.is_ascii());
        }
    }
    Ok(())
}

proptest! {
    #![proptest_config(fuzzing())]

    #[test]
    fn rules_read_back_from_their_printed_form(seed: u64) {
        let rules: Rules = random_rules(63, &mut Rng::with_seed(seed)).parse().unwrap();
        prop_assert_eq!(rules.to_string().parse(), Ok(rules));
    }

    #[test]
    fn any_text_is_read_or_refused(
        text in r"(?s).{0,110}|[0-9]{1,2}x[0-9]( (win|lose|gravity|wrap|[0-9]{1,3}|[X./]{1,20}|\^\.{0,4}\(\[\^\.\]\)(\\1|\.|\.\{[0-9]{1,3}\}){0,9}\$)){0,10}",
    ) {
        check_reading(&text)?;
    }

    #[test]
    fn good_rules_with_slips_of_the_finger_are_read_or_refused(
        seed: u64,
        slips in prop::collection::vec((0..100_usize, 0..3_usize, r"[ X./0-9x^$\\]{0,3}|\PC"), 1..4),
    ) {
        let mut text: Vec<char> = random_rules(63, &mut Rng::with_seed(seed)).chars().collect();
        for (place, length, typed) in slips {
            let start = place % (text.len() + 1);
            text.splice(start..text.len().min(start + length), typed.chars());
        }
        check_reading(&String::from_iter(text))?;
    }
}
