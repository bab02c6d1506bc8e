//! `ttt-bot puzzle`, checked by a plain search. `TTT_PUZZLE_DAYS=378` covers the time in which none may repeat.

use std::collections::HashSet;

use jiff::civil::date;
use serde_json::Value;

use super::plain_search::{Board, spot};
use crate::harness::World;

pub async fn printed(world: &World, arguments: &[&str]) -> Value {
    let output = world.run(&[&["puzzle"], arguments].concat()).await;
    assert!(output.status.success(), "{output:?}");
    serde_json::from_slice(&output.stdout).unwrap()
}

/// Its game must be legal, and nobody in it may have overlooked a win in one.
pub fn start_of(puzzle: &Value) -> Board {
    let moves = puzzle["moves"].as_array().unwrap().iter().map(|name| spot(name.as_str().unwrap()));
    moves.fold(Board::new(puzzle["mode"].as_str().unwrap()), |board, spot| {
        assert!(board.moves().contains(&spot) && !board.wins_within(1), "{puzzle}");
        board.after(spot)
    })
}

#[tokio::test]
async fn each_day_has_a_new_puzzle_with_exactly_one_solution() {
    let mut world = World::on_sqlite().await;
    world.settings.clear();
    // Three weeks have each mode on each day of the week.
    let days = std::env::var("TTT_PUZZLE_DAYS").map_or(21, |days| days.parse().unwrap());
    let (modes, mut seen) = (["big", "gravity", "ultimate"], HashSet::new());
    let monday = date(2027, 1, 18);
    for (number, date) in monday.series(jiff::Span::new().days(1)).take(days).enumerate() {
        let puzzle = printed(&world, &["--date", &date.to_string()]).await;
        let (board, win_in) = (start_of(&puzzle), puzzle["win_in"].as_u64().unwrap());
        assert_eq!(
            (&puzzle["date"], &puzzle["mode"]),
            (&date.to_string().into(), &modes[(number + 1) % 3].into())
        );
        assert_eq!(win_in, [2, 2, 3, 3, 3, 4, 4][number % 7]);
        assert!(!board.wins_within(win_in - 1), "{puzzle}");
        let choices = board.moves().into_iter().filter(|&spot| !board.after(spot).wins_within(1));
        assert!(choices.count() >= 6 && puzzle["moves"].as_array().unwrap().len() % 2 == 0, "{puzzle}");
        let solutions: Vec<_> =
            board.moves().into_iter().filter(|&spot| board.forces(spot, win_in)).collect();
        assert_eq!(solutions, [spot(puzzle["solution"].as_str().unwrap())], "{puzzle}");
        assert!(seen.insert((number % 3, board.shape())) || number >= 378, "a repeat: {puzzle}");
    }
    assert_eq!(std::fs::read_dir(world.folder()).unwrap().count(), 0, "nothing is stored");
}

/// Two bots of different versions should set the same puzzle, so a change here needs a good reason.
#[tokio::test]
async fn a_date_gives_the_same_puzzle_everywhere() {
    let world = World::on_sqlite().await;
    let mut lines = Vec::new();
    for date in
        ["2026-12-28", "2026-12-29", "2026-12-30", "2026-12-31", "1969-12-31", "0001-01-01", "9999-12-31"]
    {
        lines.push(printed(&world, &["--date", date]).await.to_string());
    }
    insta::assert_snapshot!("puzzles", lines.join("\n"));

    for wrong in ["2026-02-30", "tomorrow", "01/02/2027"] {
        let output = world.run(&["puzzle", "--date", wrong]).await;
        assert!(!output.status.success() && String::from_utf8_lossy(&output.stderr).contains("YYYY-MM-DD"));
    }
}
