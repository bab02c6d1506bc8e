//! Undo and hints against the computer.

use futures_util::future::join_all;

use crate::harness::{World, play};

const ASSISTED: &str = "counts in no record";

#[tokio::test]
async fn an_undo_takes_back_both_moves_and_revives_no_keypad() {
    let mut world = World::running().await;
    let [alice, bob, _] = world.people();
    let empty = alice.types("/ttt start level:expert first:me").await;
    assert!(empty.button("Undo").is_none() && !empty.content.contains(ASSISTED));
    alice.types("/ttt undo").await.privately_says("no move to take back");

    let played = alice.presses(&empty, "a1").await;
    bob.presses(&played, "Undo").await.privately_says("not playing");
    let undone = alice.presses(&played, "Undo").await;
    assert_eq!((undone.id, undone.says(ASSISTED).grid().as_str()), (empty.id, "........."));
    world.crash().await;

    assert_eq!(alice.presses(&empty, "c3").await.grid(), ".........");
    let again = alice.presses(&undone, "a1").await;
    assert_eq!(again.grid(), played.grid());
    for old in ["c3", "Undo", "Hint"] {
        assert_eq!(alice.presses(&played, old).await.rows, again.rows, "{old}");
    }
    let typed = alice.types("/ttt undo").await;
    assert_eq!((typed.private, typed.grid().as_str()), (false, "........."));
    assert_eq!(alice.presses(&undone, "c3").await.grid(), ".........");
}

#[tokio::test]
async fn a_double_tap_undoes_once_and_the_computers_opening_stays() {
    let world = World::running().await;
    let [alice, ..] = world.people();
    let opening = alice.types("/ttt start mode:gravity level:easy first:opponent").await;
    let first = alice.presses(&opening, "a").await;
    let second = alice.presses(&first, "b").await;

    join_all([(); 3].map(|()| alice.send_press(&second, "Undo").first_answer())).await;
    assert_eq!(alice.types("/ttt board").await.grid(), first.grid());
    assert_eq!(alice.types("/ttt undo").await.grid(), opening.grid());
    alice.types("/ttt undo").await.privately_says("no move to take back");
}

#[tokio::test]
async fn a_hint_is_private_and_leaves_the_keypad_and_the_clock_alone() {
    let world = World::running().await;
    let [alice, bob, _] = world.people();
    let board = alice.presses(&alice.types("/ttt start level:expert first:me").await, "a1").await;
    let board = alice.presses(&board, "b1").await;
    let turn = world.database.number("SELECT turn FROM matches").await;

    bob.presses(&board, "Hint").await.privately_says("not playing");
    alice.presses(&board, "Hint").await.privately_says("`a3`");
    alice.types("/ttt hint").await.privately_says("`a3`");
    assert_eq!(world.discord.shows(&board, ASSISTED).await.rows, board.rows);
    assert_eq!(world.database.number("SELECT turn FROM matches").await, turn);
    assert_eq!(alice.presses(&board, "a3").await.grid(), "XXOOO.X..");
}

#[tokio::test]
async fn an_assisted_game_counts_in_no_record_and_its_rematch_does() {
    let world = World::running().await;
    let [alice, ..] = world.people();

    for (number, help) in ["hint", "undo"].into_iter().enumerate() {
        alice.types("/ttt start mode:big level:easy first:me").await.says("`/ttt undo` and `/ttt hint`");
        alice.types("/ttt move cell:c3").await;
        let cell = alice.suggestions("").await.remove(0);
        alice.types(&format!("/ttt move cell:{cell}")).await;
        alice.types(&format!("/ttt {help}")).await;
        alice.types("/ttt resign").await.says("resigned").says(ASSISTED);
        alice.types("/ttt stats").await.says("No finished games");
        alice.presses(alice.types("/ttt games").await.says("Lost (assisted)"), "1").await.says(ASSISTED);
        assert_eq!(world.export().await[number]["assisted"], true);
    }

    let board = alice.presses(&alice.types("/ttt start level:easy first:me").await, "b2").await;
    alice.presses(&board, "Hint").await;
    let rematch = alice.presses(&alice.types("/ttt resign").await, "🔁").await;
    assert!(!rematch.content.contains("Series") && !rematch.content.contains(ASSISTED));
    alice.presses(&rematch, rematch.keys()[0]).await;
    alice.types("/ttt resign").await;
    alice.types("/ttt stats").await.says("Classic · Easy · 0W 1L 0D");
}

#[tokio::test]
async fn a_rated_game_has_neither() {
    let world = World::running().await;
    let [alice, bob, carol] = world.people();
    let board = play(&alice, &bob, "a1 b2").await;

    assert!(board.button("Undo").is_none() && board.button("Hint").is_none());
    alice.types("/ttt undo").await.privately_says("rated game");
    alice.types("/ttt hint").await.privately_says("against the computer");
    let undo = board.button("Resign").unwrap().id.replace("resign", "undo");
    assert!(alice.send_button_id(&board, &undo).reply().await.private);
    carol.types("/ttt undo").await.privately_says("no game");
    assert_eq!(alice.types("/ttt board").await.grid(), board.grid());
}
