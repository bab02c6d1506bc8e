//! Games against the computer.

use fastrand::Rng;
use futures_util::future::join_all;

use crate::fake::{BOT, Message, Person};
use crate::harness::{World, X_WINS, play};

/// Presses free keys at random until the game is over.
async fn blunder_on(player: &Person, mut board: Message, rng: &mut Rng) -> Message {
    while !board.is_over() {
        board = player.presses(&board, rng.choice(board.keys()).unwrap()).await;
    }
    board
}

#[tokio::test]
async fn its_move_comes_in_the_same_response() {
    let world = World::running().await;
    let [alice, bob, _] = world.people();

    let board = alice.types("/ttt start opponent:100 level:expert first:me").await;
    let answer = alice.send_press(&board, "a1").first_answer().await;
    assert_eq!(answer.callback, 7);
    assert_eq!(answer.message.unwrap().says("Last move: ⭕ `b2`").grid(), "X...O....");

    let opening = bob.types("/ttt start mode:misere level:expert first:opponent").await;
    assert_eq!((opening.grid().as_str(), opening.pinged.len()), ("....X....", 0));
    assert_eq!(bob.types("/ttt move cell:a1").await.grid().matches('X').count(), 2);
}

#[tokio::test]
async fn every_mode_and_level_can_be_played_to_the_end_by_button() {
    let world = World::running().await;
    let modes = ["classic", "misere", "vanish", "big", "ultimate"];
    let games =
        modes.into_iter().flat_map(|mode| ["easy", "medium", "hard", "expert"].map(|level| (mode, level)));
    for ((mode, level), seed) in games.zip(0..) {
        let player = world.discord.person(500 + seed);
        let board = player.types(&format!("/ttt start mode:{mode} level:{level} first:me")).await;
        let result = blunder_on(&player, board, &mut Rng::with_seed(seed)).await;
        if level == "expert" && mode != "vanish" {
            assert_ne!(result.winner(), Some(player.id), "{result}");
        }
        let review = player.presses(&result, "🔍").await;
        let ending = if result.content.contains("neither side can") { "neither side can" } else { "referee" };
        review.privately_says(ending);
        // Whoever has lost on the board is told of some move. In `vanish` the opening can win by force, and in
        // `ultimate` a game can slip away with nothing proved.
        if result.winner().is_some() && !["vanish", "ultimate"].contains(&mode) {
            review.says("The moves that mattered");
        }
    }
    assert_eq!(world.export().await.len(), 20);
}

#[tokio::test]
async fn it_wins_under_the_bots_name_and_accepts_a_rematch_at_once() {
    let world = World::running().await;
    let [alice, ..] = world.people();

    let board = alice.types("/ttt start mode:vanish level:expert first:opponent").await;
    let result = blunder_on(&alice, board, &mut Rng::with_seed(1)).await;
    assert_eq!(result.winner(), Some(BOT));
    alice.presses(&result, "🔁").await.says("❌ <@201> vs ⭕ <@100> · Vanish · Expert").says("<@100> **1**");
}

#[tokio::test]
async fn an_open_challenge_can_become_a_game_against_it() {
    let world = World::running().await;
    let [alice, bob, _] = world.people();
    let challenge = alice.types("/ttt start first:opponent").await;

    bob.presses(&challenge, "Play the computer").await.privately_says("for someone else");
    alice.presses(&challenge, "Play the computer").await.says("❌ <@100> vs").says("Last move: ❌");
}

#[tokio::test]
async fn a_restart_in_mid_thought_loses_nothing() {
    let mut world = World::running().await;
    let [alice, ..] = world.people();
    let board = alice.types("/ttt start mode:ultimate level:expert first:me").await;
    let board = alice.presses(&board, "⏺️").await;

    alice.send_press(&board, "e5");
    world.database.until_any("SELECT COUNT(*) FROM matches WHERE moves <> ''").await;
    world.crash().await;
    assert_eq!(world.discord.shows(&board, "Last move: 🟦").await.grid().replace('.', "").len(), 2);
}

#[tokio::test]
async fn a_crowd_of_experts_makes_nobody_late() {
    let world = World::running().await;
    let [alice, bob, _] = world.people();
    let crowd: Vec<_> = (500..550).map(|id| world.discord.person(id).in_channel(id)).collect();
    for (player, mode) in crowd.iter().zip(["ultimate", "big"].into_iter().cycle()) {
        player.types(&format!("/ttt start mode:{mode} level:expert first:me")).await;
    }

    let moves = join_all(crowd.iter().map(|player| player.types("/ttt move cell:c3")));
    let (boards, result) = tokio::join!(moves, play(&alice, &bob, X_WINS));
    assert!(result.is_over() && boards.iter().all(|board| board.content.contains("Last move: 🟦")));
    assert_eq!(world.discord.read(|state| state.late), 0);
}
