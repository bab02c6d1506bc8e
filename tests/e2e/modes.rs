//! What each mode adds, as two people meet it.

use crate::harness::{ALICE, BOB, World, begin, press_in_turn, take_turns};

#[tokio::test]
async fn in_misere_the_line_is_lit_and_loses() {
    let world = World::running().await;
    let [alice, bob, _] = world.people();

    let result = take_turns(&alice, &bob, begin(&alice, &bob, "misere").await, "a1 a2 b1 b2 c1").await;
    assert_eq!((result.grid().as_str(), result.winner()), ("xxxOO....", Some(BOB)));
    assert_eq!(world.export().await[0]["reason"], "line");
}

#[tokio::test]
async fn in_vanish_marks_fade_and_repetition_draws() {
    let world = World::running().await;
    let [alice, bob, _] = world.people();

    let board = take_turns(&alice, &bob, begin(&alice, &bob, "vanish").await, "a1 b1 c1 a2 c2 a3").await;
    board.says("Next to vanish: ❌ **a1** · ⭕ **b1**");
    alice.types("/ttt move cell:a1").await.privately_says("taken");
    let lap = "b3 c3 a1 b1 c1 a2 c2 a3 ";
    take_turns(&alice, &bob, board, &lap.repeat(2)).await.says("🤝").says("three times");
}

#[tokio::test]
async fn big_needs_four_and_has_no_row_left_for_resign() {
    let world = World::running().await;
    let [alice, bob, _] = world.people();

    let board = take_turns(&alice, &bob, begin(&alice, &bob, "big").await, "b2 a1 c3 a2 d4 a3").await;
    assert!(board.rows.iter().all(|row| row.len() == 5) && board.button("Resign").is_none());
    assert_eq!(board.says("`/ttt resign`").grid(), "O....OX...o.X.....X......");
    assert_eq!(alice.presses(&board, "e5").await.winner(), Some(ALICE));
}

#[tokio::test]
async fn in_ultimate_a_free_choice_takes_two_taps_with_a_way_back() {
    let world = World::running().await;
    let [alice, bob, _] = world.people();
    let boards = begin(&alice, &bob, "ultimate").await;
    assert_eq!(alice.suggestions("").await.len(), 25);

    bob.presses(&boards, "↖️").await.privately_says("not your turn");
    let corner = alice.presses(&boards, "↘️").await;
    assert_eq!(corner.keys()[0], "g7");
    boards.says("pick a board, then a cell");
    assert!(corner.content.contains("⬛🟨🟨🟨🟨\n") && !boards.content.contains('🟨'));
    assert_eq!(alice.presses(&corner, "Other board").await.rows, boards.rows);

    let board = alice.presses(&alice.presses(&boards, "↖️").await, "a1").await;
    bob.types("/ttt move cell:e5").await.privately_says("from `a1` to `c3`");
    let board = take_turns(&bob, &alice, board, "b1 d1 c1 g1 a2 a4 b2 d4 c2 g4").await;
    board.says("Free choice");
    assert!([0, 9, 18].iter().all(|&row| board.grid()[row..].starts_with("OOO")), "{board}");
    assert_eq!((&*board.rows[0][0].label, board.rows[0][0].disabled), ("O", true));
    assert_eq!(board.keys().len(), 8);
    bob.types("/ttt move cell:c3").await.privately_says("already won");
}

#[tokio::test]
async fn in_gravity_a_column_is_enough_and_marks_fall() {
    let world = World::running().await;
    let [alice, bob, carol] = world.people();
    let board = begin(&alice, &bob, "gravity").await;
    assert_eq!(board.keys(), ["a", "b", "c", "d", "e", "f", "g"]);
    assert_eq!(alice.suggestions("").await, ["a6", "b6", "c6", "d6", "e6", "f6", "g6"]);
    assert_eq!(alice.suggestions("4").await, ["d6"]);

    alice.types("/ttt move cell:d1").await.privately_says("land on `d6`");
    alice.types("/ttt move cell:h").await.privately_says("off the board");
    alice.types("/ttt move cell:middle").await.privately_says("as a column");
    alice.presses(&board, "d").await.says("`d6`");
    bob.types("/ttt move cell:d6").await.privately_says("land on `d5`");
    bob.types("/ttt move cell:D").await.says("`d5`");
    alice.types("/ttt move cell:4").await.says("`d4`");
    let board = bob.types("/ttt move cell:d3").await;
    let board = take_turns(&alice, &bob, board, "d d").await;
    assert_eq!(board.keys(), ["a", "b", "c", "e", "f", "g"]);
    alice.types("/ttt move cell:d").await.privately_says("Column `d` is full");

    let result = take_turns(&alice, &bob, board, "c c b b a").await;
    assert!(result.says("four in a row").grid().ends_with("xxxx...") && result.winner() == Some(ALICE));
    carol.presses(&result, "🔍").await.says(r"^.{35}([^.])\1\1\1...$");
    let exported = &world.export().await[0];
    assert_eq!((&exported["mode"], &exported["moves"][0]), (&"gravity".into(), &"d6".into()));
    bob.types("/ttt leaderboard mode:gravity").await.says("Gravity").says("≈1662");
}

#[tokio::test]
async fn a_resigned_game_shows_nowhere_to_play() {
    let world = World::running().await;
    let [alice, bob, _] = world.people();
    for (mode, moves, guide) in [("ultimate", "⏺️ e5 d4", "🟨"), ("gravity", "d d", "▫️\n⬛ 🇦 🇧 🇨 🇩 🇪 🇫 🇬\n")]
    {
        let mut board = begin(&alice, &bob, mode).await;
        for key in moves.split(' ') {
            board = press_in_turn([&alice, &bob], &board, key).await;
        }
        board.says(guide);
        let result = alice.types("/ttt resign").await;
        assert!(!result.says("🏆").content.contains(guide), "{result}");
    }
}

#[tokio::test]
async fn a_side_keeps_its_colour_and_only_the_last_line_is_green() {
    let world = World::running().await;
    let [alice, bob, _] = world.people();
    let mut board = begin(&alice, &bob, "big").await;
    for (cell, last) in "a1 a2 b1 b2 c1 c2".split(' ').zip(["🟥", "🟦"].into_iter().cycle()) {
        board = press_in_turn([&alice, &bob], &board, cell).await;
        assert_eq!(board.says(&format!("Last move: {last}")).content.matches(last).count(), 2);
        assert!(!board.content.contains(['❎', '🟢', '⬜']), "{board}");
    }
    let (red, blue) = (4, 1);
    assert_eq!([board.rows[0][0].style, board.rows[1][0].style], [red, blue]);
    alice.presses(&board, "d1").await.says("1️⃣ ❎ ❎ ❎ ❎ ▫️");

    // On 3×3 both marks are red, so the keys show the marks themselves.
    let small = take_turns(&alice, &bob, begin(&alice, &bob, "classic").await, "a1 b1").await;
    assert!(small.to_string().contains("\n(❌)(⭕)[c1]\n"), "{small}");
}
