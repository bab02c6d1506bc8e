//! Draws that the rules of a mode do not make by themselves.

use serde_json::json;

use crate::harness::{BOB, DRAW, World, begin, play, take_turns};

const DEAD: &str = "c3 b4 d1 c2 e2 d5 a2 a3 d4 e3 b5 c1 b1 d3 a4 b2";
const DEAD_GRAVITY: &str = "d6 f6 c6 e6 b6 g6 e5 f5 b5 g5 d5 d4 d3 a6 g4 e4 e3 e2 e1 a5 f4 f3 f2 a4 d2 f1 a3 b4 b3 a2 d1 a1 \
     b2 g3 g2 g1 b1";
/// In each, one move is left, and it cannot make the other side the winner.
const LAST_MOVES: [(&str, &str); 5] = [
    ("misere", "a1 b1 c1 b2 a2 c2 b3 a3"),
    (
        "vanish",
        "c3 c1 b2 b3 c2 a3 b1 a2 a1 c3 b3 c2 a3 b1 b2 c1 a1 b3 a2 c2 c3 b1 b2 c1 a3 a2 a1 b3 c2 b2 c1 c3 \
     a3 b1 a2 b3 c2 a1 c3 b2 a3 b1 a2 c1 b3 c3 b2 a1 c2 a3 c1 b3 b1 b2 c3 a2 a3 a1 c2 b3 c1 b2 a2 a3 \
     a1 b1 b3 c1 c3 a2 b2 a3 b1 c2 a1 c1 c3 b3 a2 a3 b1 b2 c2 a1 c3 a2 b3 c1 b1 c2 a1 b2 c3 a3 b3 b1 \
     a2 c1 c2",
    ),
    ("big", "a5 d5 a3 c1 b1 e1 d4 e3 d2 b5 a2 c4 a1 c5 d3 a4 e5 c3 e4 b3 e2 b2 b4 d1"),
    (
        "gravity",
        "e6 e5 e4 g6 e3 c6 d6 e2 a6 g5 b6 f6 b5 e1 f5 b4 a5 f4 c5 a4 a3 a2 a1 f3 b3 d5 c4 d4 b2 d3 d2 f2 \
     b1 d1 c3 c2 g4 c1 g3 g2 g1",
    ),
    (
        "ultimate",
        "i9 g9 c7 h1 d2 b4 f1 i1 i2 h4 f3 i7 h2 f5 i4 h3 e7 e2 f6 h8 e5 d4 c2 g6 a9 a8 a4 c1 i3 b1 d1 c3 \
     a6 b7 f2 h6 e9 d8 b5 f4 g1 a3 a7 b3 f7 h5 d6 c9 a5 e8 d5 e6 d9 c8 b9 f8 b8",
    ),
];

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
    let world = World::running().await;
    let [alice, bob, _] = world.people();

    let hopeless = world.play_and_idle(&alice, &bob, "b2 a1 c1 a3 a2 c2 b1 b3", 1).await;
    let hopeful = world.play_and_idle(&alice.in_channel(401), &bob.in_channel(401), "b2 a1 c1 a3", 1).await;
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
         UPDATE matches SET moves = moves || ' d2 b3 c4 e4 a5 c5 e5', state = 'draw', draw_reason = 'full', ended_at = 1 WHERE channel = 401"
    );
    world.database.execute(&rewrite).await;
    world.start().await;

    alice.types("/ttt board").await.says("<@201> to move");
    alice.types("/ttt move cell:d2").await.says("neither side can make a line");
    let exported = world.export().await;
    assert_eq!((exported[0]["moves"].as_array().unwrap().len(), &exported[0]["draw"]), (25, &json!("full")));
}

#[tokio::test]
async fn gravity_is_drawn_at_the_move_that_leaves_no_line() {
    let world = World::running().await;
    let [alice, bob, _] = world.people();
    let columns: String = DEAD_GRAVITY.chars().filter(|letter| !letter.is_ascii_digit()).collect();
    take_turns(&alice, &bob, begin(&alice, &bob, "gravity").await, &columns)
        .await
        .says("neither side can make a line");
}

#[tokio::test]
async fn in_every_other_mode_too_a_time_out_that_nobody_could_gain_from_is_a_draw() {
    let mut world = World::running().await;
    let mut boards = Vec::new();
    for ((mode, _), channel) in LAST_MOVES.into_iter().zip(500..) {
        let [alice, bob, _] = world.people().map(|person| person.in_channel(channel));
        boards.push(begin(&alice, &bob, mode).await);
    }
    world.stop().await;
    for (mode, moves) in LAST_MOVES {
        world
            .database
            .execute(&format!("UPDATE matches SET seconds = 1, moves = '{moves}' WHERE mode = '{mode}'"))
            .await;
    }
    world.start().await;
    for board in &boards {
        world.discord.shows(board, "ran out of time").await.says("🤝");
    }
}

#[tokio::test]
async fn a_time_out_is_a_draw_even_where_that_takes_a_long_search_to_prove() {
    // O still has open lines, but over 13,000 positions show that no order of moves completes one.
    let moves = "a7 c3 i8 h4 d1 c2 g4 a1 a3 c7 g3 a8 b6 d7 b2 d4 b1 e2 e6 e8 d5 a5 a6 a9 b7 e1 d3 c9 \
                 i7 g1 a2 c4 i3 g7 b3 d8 c5 i6 h8 f5 h6 d9 b9 f1 h1 f2 i5 h5 e4 e3 b8 e5 f4 h2 d6 b5";
    let mut world = World::running().await;
    let [alice, bob, _] = world.people();
    let board = begin(&alice, &bob, "ultimate").await;
    world.stop().await;
    world.database.execute(&format!("UPDATE matches SET seconds = 1, moves = '{moves}'")).await;
    world.start().await;
    world.discord.shows(&board, "<@201> ran out of time").await.says("🤝").says("could not have won");
}
