//! `/ttt puzzle`, checked by the plain search. `TTT_PRACTICE_ROUNDS` repeats that with new puzzles.

use super::plain_search::{Board, spot};
use super::solving::{last_move, press_cell};
use crate::fake::{Message, Person};
use crate::harness::World;

/// The person's puzzle, and its `win_in`.
async fn stored(world: &World) -> (Board, u64) {
    let (mode, moves) = (
        world.database.text("SELECT mode FROM practice").await,
        world.database.text("SELECT moves FROM practice").await,
    );
    // The daily puzzle always has X to move.
    assert!(moves.split(' ').count() % 2 == 1 || ["classic", "misere", "vanish"].contains(&&*mode));
    let start = moves.split(' ').map(spot).fold(Board::new(&mode), |board, spot| {
        assert!(board.moves().contains(&spot), "{mode}: {moves}");
        board.after(spot)
    });
    (start, world.database.number("SELECT win_in FROM practice").await.unsigned_abs())
}

async fn solve(world: &World, person: &Person, mut board: Message) -> Message {
    let (mut position, win_in) = stored(world).await;
    board.privately_says(&format!("Win in {win_in}"));
    let solutions = position.moves().into_iter().filter(|&spot| position.forces(spot, win_in)).count();
    assert!(!position.wins_within(win_in - 1) && (solutions == 1 || win_in == 1), "{board}");
    for left in (1..=win_in).rev() {
        let right = position.moves().into_iter().rfind(|&spot| position.forces(spot, left)).unwrap();
        board = press_cell(person, &board, right).await;
        if left > 1 {
            position = position.after(right).after(last_move(board.says("Right so far")));
        }
    }
    board.says("Solved!").clone()
}

async fn miss(world: &World, person: &Person, board: &Message) -> Message {
    let (position, win_in) = stored(world).await;
    let wrong = position.moves().into_iter().find(|&spot| !position.forces(spot, win_in)).unwrap();
    press_cell(person, board, wrong).await.says("Not `").says("The solution").clone()
}

#[tokio::test]
async fn every_mode_has_sound_puzzles_of_each_length() {
    let world = World::running().await;
    let alice = world.discord.person(201);
    let rounds = std::env::var("TTT_PRACTICE_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap());
    for mode in ["classic", "misere", "vanish", "big", "gravity", "ultimate"] {
        // The plain search takes long over the longest, so those are left to a run that asks for rounds.
        let longest = match mode {
            "classic" | "misere" => 3,
            "big" | "ultimate" if rounds == 1 => 3,
            _ => 4,
        };
        for win_in in (1..=longest).cycle().take(longest * rounds) {
            let board = alice.types(&format!("/ttt puzzle mode:{mode} win_in:{win_in}")).await;
            solve(&world, &alice, board.says(&format!("Win in {win_in}")).clone()).await;
        }
    }
    assert!(world.discord.read(|state| state.public(400).is_empty()));
    assert!(!alice.types("/ttt stats").await.content.contains("streak"));
}

#[tokio::test]
async fn it_is_harder_after_a_solve_and_easier_after_a_miss_unless_a_length_is_given() {
    let mut world = World::running().await;
    let alice = world.discord.person(201);
    let mut board = alice.types("/ttt puzzle mode:gravity").await;
    for (win_in, solves) in
        [(2, true), (3, true), (4, true), (4, false), (3, false), (2, false), (1, false), (1, true)]
    {
        board.says(&format!("Gravity · Win in {win_in}"));
        let ended =
            if solves { solve(&world, &alice, board).await } else { miss(&world, &alice, &board).await };
        board = alice.presses(&ended, "Next puzzle").await;
        assert_eq!(board.id, ended.id);
    }

    let fixed = solve(&world, &alice, alice.types("/ttt puzzle mode:vanish win_in:3").await).await;
    let fixed =
        miss(&world, &alice, alice.presses(&fixed, "Next puzzle").await.says("Vanish · Win in 3")).await;
    alice.presses(&fixed, "Next puzzle").await.says("Vanish · Win in 3");
    world.crash().await;
    Person { guild: Some(301), channel: 401, ..alice }.types("/ttt puzzle").await.says("Win in 2");
}

#[tokio::test]
async fn an_outdated_key_plays_nothing_and_what_cannot_be_had_is_refused() {
    let world = World::running().await;
    let alice = Person { is_admin: true, ..world.discord.person(201) };
    let (old, new) =
        (alice.types("/ttt puzzle mode:big").await, alice.types("/ttt puzzle mode:vanish").await);
    assert_eq!(alice.presses(&old, old.keys()[0]).await.content, new.content);

    alice.types("/ttt puzzle win_in:5").await.privately_says("`win_in` must be from 1 to 4");
    alice.types("/ttt-settings default_mode:classic").await;
    alice.types("/ttt puzzle win_in:4").await.privately_says("In `classic`, a puzzle is a win in 3 at most");
    let board = alice.types("/ttt puzzle").await;
    alice.presses(&alice.types("/ttt forget").await, "Delete my data").await;
    assert_eq!(world.database.number("SELECT COUNT(*) FROM practice").await, 0);
    alice.presses(board.says("Classic"), board.keys()[0]).await.privately_says("no longer stored");
}
