//! What each mode adds, as two people meet it.

use crate::harness::{ALICE, BOB, World, begin, take_turns};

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
    assert_eq!(alice.presses(&board, "e5").await.winner(), Some(ALICE));
}

#[tokio::test]
async fn in_ultimate_a_free_choice_takes_two_taps_with_a_way_back() {
    let world = World::running().await;
    let [alice, bob, _] = world.people();
    let boards = begin(&alice, &bob, "ultimate").await;
    assert_eq!(alice.suggestions("").await.len(), 25);

    bob.presses(&boards, "a1–c3").await.privately_says("not your turn");
    let corner = alice.presses(&boards, "g7–i9").await;
    assert_eq!(corner.keys()[0], "g7");
    assert_eq!(alice.presses(&corner, "Other board").await.rows, boards.rows);

    let board = alice.presses(&alice.presses(&boards, "a1–c3").await, "a1").await;
    bob.types("/ttt move cell:e5").await.privately_says("from `a1` to `c3`");
    let board = take_turns(&bob, &alice, board, "b1 d1 c1 g1 a2 a4 b2 d4 c2 g4").await;
    board.says("Free choice").says("Boards: 🅾️ top left");
    assert_eq!(board.keys().len(), 8);
    bob.types("/ttt move cell:c3").await.privately_says("already won");
}
