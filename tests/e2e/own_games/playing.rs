//! All that a mode has, in a game of one's own.

use serde_json::json;

use crate::harness::arena::{end, pair, play_out, podium};
use crate::harness::{ALICE, BOB, World, begin_with, take_turns};

#[tokio::test]
async fn squava_is_played_through_a_crash_reviewed_recorded_and_played_again() {
    let mut world = World::running().await;
    let [alice, bob, carol] = world.people();
    let board = begin_with(&alice, &bob, "rules:5x5 win 4 lose 3").await;
    board.says("🟨🟨🟨🟨 4 in a row wins").says("🟪🟪🟪 3 in a row loses");
    let board = take_turns(&alice, &bob, board, "a1 a5 b1 b5").await;
    world.crash().await;
    let lost = alice.presses(&board, "c1").await;
    assert_eq!((&lost.grid()[..5], lost.winner()), ("xxx..", Some(BOB)));
    lost.says("<@201> made three in a row").says("Custom games are not rated");

    let review = carol.presses(&lost, "🔍").await;
    review.says(r"^([^.])\1\1.{22}$").says("`c1` lost at once");
    let tried = carol.presses(&review, "🎯").await;
    assert_eq!(tried.says("Squava").grid(), "XX..................Oo...");

    let board = bob.presses(&alice.presses(&lost, "🔁").await, "🔁").await;
    let won = take_turns(&bob, &alice, board, "a1 a5 b1 b5 d1 d5 c1").await;
    won.says("🏆 <@202> **wins with four in a row").says("<@202> **2**");
    let exported = &world.export().await[0];
    assert_eq!([&exported["mode"], &exported["rules"]], [&json!("custom"), &json!("5x5 win 4 lose 3")]);
    bob.types("/ttt stats").await.says("Custom · 2W 0L 0D");
    bob.types("/ttt games").await.says("Squava");
    assert_eq!(world.database.number("SELECT COUNT(*) FROM ratings").await, 0);
}

#[tokio::test]
async fn a_shape_wraps_round_the_edges_and_a_move_can_be_taken_back() {
    let world = World::running().await;
    let [alice, bob, carol] = world.people();
    let board = begin_with(&alice, &bob, "rules:4x4 win XX/XX wrap").await;
    bob.presses(&board, "How to play").await.privately_says("🟨🟨\n🟨🟨").says("Opposite edges join");
    take_turns(&alice, &bob, board, "a1 b2 c3").await;
    bob.presses(&alice.types("/ttt undo").await, "Accept").await;
    let won = take_turns(&alice, &bob, alice.types("/ttt board").await, "d1 c2 a4 b3 d4").await;
    assert_eq!((won.grid().as_str(), won.winner()), ("x..x.OO..O..x..x", Some(ALICE)));
    carol.presses(&won, "🔍").await.says(r"^([^.])..\1.{8}\1..\1$");
}

#[tokio::test]
async fn the_patterns_that_lose_are_listed_apart() {
    let world = World::running().await;
    let [alice, bob, _] = world.people();
    let board = begin_with(&alice, &bob, "rules:3x3 win XX....... lose .......XX").await;
    let review = bob.presses(&take_turns(&alice, &bob, board, "a1 b1 b3 c3").await, "🔍").await;
    let winning = bob.presses(&review, "Patterns").await;
    assert!(!winning.says(r"^([^.])\1.......$").content.contains("loses"));
    bob.presses(&winning, "Other patterns").await.says(r"^.......([^.])\1$").says("of those above loses");
}

#[tokio::test]
async fn a_dead_position_is_drawn_and_a_time_out_wins_only_for_a_side_that_could_have() {
    let mut world = World::running().await;
    let [alice, bob, carol] = world.people();
    let board = begin_with(&alice, &bob, "rules:3x3 win X.X...X.X").await;
    let drawn = take_turns(&alice, &bob, board, "a1 c3").await;
    let review = carol.presses(drawn.says("🤝").says("neither side can complete a shape"), "🔍").await;
    carol.presses(&review, "🔣").await.says(r"^([^.]).\1...\1.\1$");

    let mut boards = Vec::new();
    for (rules, channel) in [("win X.X...X.X", 500), ("lose X.X...X.X", 501)] {
        let [alice, bob] = [&alice, &bob].map(|person| person.in_channel(channel));
        boards.push(
            take_turns(&alice, &bob, begin_with(&alice, &bob, &format!("rules:3x3 {rules}")).await, "a1 b2")
                .await,
        );
    }
    world.stop().await;
    world.database.execute("UPDATE matches SET seconds = 1").await;
    world.start().await;
    world.discord.shows(&boards[0], "<@201> ran out of time").await.says("🤝");
    assert_eq!(world.discord.shows(&boards[1], "<@201> ran out of time").await.winner(), Some(BOB));
}

#[tokio::test]
async fn the_computer_plays_at_each_level_and_expert_wins_a_game_that_is_won() {
    let world = World::running().await;
    for (level, channel) in ["easy", "medium", "hard", "expert"].into_iter().zip(500..) {
        let alice = world.people()[0].in_channel(channel);
        let mut board =
            alice.types(&format!("/ttt start rules:4x3 win 3 level:{level} first:opponent")).await;
        while !board.is_over() {
            board = alice.presses(&board, board.keys()[0]).await;
        }
        assert!(level != "expert" || board.winner().is_some_and(|winner| winner != ALICE), "{board}");
    }
    let [alice, _, _] = world.people();
    let board = alice.types("/ttt start rules:wide level:easy first:me").await;
    assert_eq!(board.keys(), ["a", "b", "c", "d", "e", "f", "g", "h", "i"]);
    alice.presses(&alice.presses(&board, "i").await, "Hint").await.privately_says("I would play");
    alice.types("/ttt stats").await.says("Custom · Expert · 0W 1L 0D");
}

#[tokio::test]
async fn an_arena_keeps_its_rules_through_a_crash() {
    let mut world = World::running().await;
    let [alice, bob, _] = world.people();
    let standings = alice.types("/ttt arena rules:4x3 win XX/X. gravity").await;
    standings.says("Custom 4×3").says("🟨🟨\n-# 🟨◽").says("`4x3 win XX/X. gravity`");
    world.crash().await;
    pair(&standings, [&alice, &bob]).await[0].says("Marks fall");
    play_out([&alice, &bob], "a d").await;
    alice.types("/ttt undo").await.privately_says("Moves stand in an arena");
    play_out([&alice, &bob], "a d b").await.says("wins by completing a shape").says("**2** pts");
    end(&alice, &standings).await;
    podium(&alice).await.says("Custom 4×3");
    assert_eq!(world.export().await[0]["rules"], "4x3 win XX/X. gravity");
}
