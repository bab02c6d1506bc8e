//! Draws that the rules of a mode do not make by themselves.

use serde_json::json;

use crate::harness::{BOB, DRAW, World, begin, play, take_turns};

const DEAD: &str = "c3 b4 d1 c2 e2 d5 a2 a3 d4 e3 b5 c1 b1 d3 a4 b2";

#[tokio::test]
async fn a_large_board_on_which_no_line_is_possible_is_drawn_at_once() {
    let world = World::running().await;
    let [alice, bob, _] = world.people();

    let (opening, last) = DEAD.rsplit_once(' ').unwrap();
    let board = take_turns(&alice, &bob, begin(&alice, &bob, "big").await, opening).await;
    let drawn = bob.presses(board.says("to move"), last).await;
    drawn.says("🤝 **A draw: neither side can make a line").says("(+0)");
    alice.presses(&drawn, "🔍").await.says("neither side can make a line").says("Move 16 of 16");

    // 3×3 is played to its last cell.
    play(&alice, &bob, DRAW).await.says("no move is left");
    let exported: Vec<_> =
        world.export().await.iter().map(|game| json!([game["reason"], game["draw"]])).collect();
    assert_eq!(exported, [json!(["draw", "dead"]), json!(["draw", "full"])]);
}

#[tokio::test]
async fn running_out_of_time_is_a_draw_only_if_the_opponent_could_not_have_won() {
    let world = World::with(&[("TTT_TURN_SECONDS", "2")]).await;
    let [alice, bob, _] = world.people();

    let hopeless = play(&alice, &bob, "b2 a1 c1 a3 a2 c2 b1 b3").await;
    let hopeful = play(&alice.in_channel(401), &bob.in_channel(401), "b2 a1 c1 a3").await;
    let drawn = world.discord.shows(&hopeless, "<@201> ran out of time").await;
    assert_eq!(drawn.says("🤝").says("could not have won").winner(), None);
    assert_eq!(world.discord.shows(&hopeful, "ran out of time").await.winner(), Some(BOB));
    let exported: Vec<_> =
        world.export().await.iter().map(|game| json!([game["reason"], game["draw"]])).collect();
    assert_eq!(exported, [json!(["draw", "timeout"]), json!(["timeout", null])]);
}

#[tokio::test]
async fn stored_games_that_went_on_past_a_dead_position_still_open() {
    let mut world = World::running().await;
    let [alice, bob, _] = world.people();
    begin(&alice.in_channel(401), &bob.in_channel(401), "big").await;
    begin(&alice, &bob, "big").await;
    world.stop().await;
    let rewrite = format!(
        "UPDATE matches SET moves = '{DEAD} a1 e1'; \
         UPDATE matches SET moves = moves || ' d2 b3 c4 e4 a5 c5 e5', state = 'draw', ended_at = 1 WHERE channel = 401"
    );
    world.database.execute(&rewrite).await;
    world.start().await;

    alice.types("/ttt board").await.says("<@201> to move");
    alice.types("/ttt move cell:d2").await.says("neither side can make a line");
    let exported = world.export().await;
    assert_eq!((exported[0]["moves"].as_array().unwrap().len(), &exported[0]["draw"]), (25, &json!("full")));
}
