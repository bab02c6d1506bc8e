//! 🔍 Why?

use crate::fake::{Message, Person};
use crate::harness::{DRAW, World, begin, play, press_in_turn, take_turns};

async fn step(person: &Person, mut review: Message, buttons: &[&str]) -> Message {
    for button in buttons {
        review = person.presses(&review, button).await;
    }
    review
}

#[tokio::test]
async fn it_opens_on_the_result_with_the_regex_only_where_the_referee_decided() {
    let world = World::running().await;
    let [alice, bob, carol] = world.people();

    let won = carol.presses(&play(&alice, &bob, "a1 b1 b2 c3 a2 c2 a3").await, "🔍").await;
    assert!(won.privately_says(r"^([^.])..\1..\1..$").content.starts_with("🏆 <@201>"));
    let drawn = carol.presses(&play(&alice, &bob, DRAW).await, "🔍").await;
    assert!(drawn.says("None of its 8 patterns").content.starts_with("🤝"));

    play(&alice, &bob, "b2 a1").await;
    let resigned = carol.presses(&alice.types("/ttt resign").await, "🔍").await;
    assert!(
        resigned.content.starts_with("🏆 <@202> **wins: <@201> resigned")
            && !resigned.content.contains("pattern")
    );
}

#[tokio::test]
async fn each_step_says_what_the_move_was_worth() {
    let world = World::running().await;
    let [alice, bob, carol] = world.people();
    let mut review = step(&carol, play(&alice, &bob, "a1 b1 b2 c3 a2 c2 a3").await, &["🔍", "⏮️"]).await;
    for worth in [
        "keeps the draw",
        "`b2` would have held the draw. That turned a draw into a loss. From here, ❌ wins in 3.",
        "keeps the win. From here, ❌ wins in 2.",
        "lost already",
        "keeps the win. From here, ❌ wins in 1.",
        "lost already",
        "This move wins.",
    ] {
        review = carol.presses(&review, "▶️").await;
        review.says(worth);
    }
}

#[tokio::test]
async fn an_opening_that_wins_by_force_is_named() {
    let world = World::running().await;
    let [alice, bob, carol] = world.people();
    let moves = "b1 c3 b2 b3 a3 c1 a1 a2 c3 b2 c2 b3 c1";
    let result = take_turns(&alice, &bob, begin(&alice, &bob, "vanish").await, moves).await;
    carol.presses(&result, "🔍").await.says("The opening `b1` wins by force for ❌");
}

#[tokio::test]
async fn what_is_not_proved_is_given_as_an_opinion() {
    let world = World::running().await;
    let [alice, bob, carol] = world.people();
    for (mode, moves) in [("ultimate", "⏺️"), ("gravity", "a g")] {
        let board = begin(&alice, &bob, mode).await;
        let board = take_turns(&alice, &bob, board, moves).await;
        take_turns(&alice, &bob, board, if mode == "gravity" { "b f" } else { "e5 d4" }).await;
        let review = carol.presses(&bob.types("/ttt resign").await, "🔍").await;
        let text = &review.says("computer's opinion").content;
        assert!(!text.contains("Neither side") && !text.contains("decided"), "{review}");
    }
}

#[tokio::test]
async fn an_ignored_threat_is_a_key_move_and_a_long_string_is_shown_in_rows() {
    let world = World::running().await;
    let [alice, bob, _] = world.people();
    let result = take_turns(&alice, &bob, begin(&alice, &bob, "gravity").await, "d a d a d g d").await;
    let review = bob.presses(&result, "🔍").await;
    review
        .says("✅ This move wins.")
        .says("**Move 6:** 🔵 `g6` missed the block at `d3`.")
        .says("```\n.......\n.......\n...X...\n   ^\n...X...\n   ^\nO..X...\n   ^\nO..X..O\n   ^\n```")
        .says(r"^.{17}([^.]).{6}\1.{6}\1.{6}\1...$");
    bob.presses(&review, "6").await.says("Move 6 of 7").says("missed the block at `d3`").says("❌ wins in 1");
}

#[tokio::test]
async fn the_worst_move_comes_first_and_a_resignation_is_not_blamed_on_one() {
    let world = World::running().await;
    let [alice, bob, _] = world.people();
    // O gives up the draw and misses a block, and then X overlooks both a win and a threat.
    let review = bob.presses(&play(&alice, &bob, "a1 a2 b1 b2 c3 c2").await, "🔍").await;
    let jumps: Vec<_> = review.rows[1].iter().map(|button| button.label.as_str()).collect();
    assert_eq!(jumps, ["5", "2", "4"]);
    review.says("**Move 5:** ❌ `c3` passed over `c1`, a win in 1. That decided the game.");

    play(&alice, &bob, "a1 b2 c3 c1").await;
    let review = bob.presses(&alice.types("/ttt resign").await, "🔍").await;
    assert!(!review.says("`c1` allowed a fork at `a3`").content.contains("decided"));
}

#[tokio::test]
async fn any_move_of_a_long_game_is_in_a_menu_and_the_game_is_analysed_once() {
    let mut world = World::with(&[("RUST_LOG", "ttt_bot=debug")]).await;
    let [alice, bob, carol] = world.people();
    let (mut board, mut rng) = (begin(&alice, &bob, "ultimate").await, fastrand::Rng::with_seed(6));
    while !board.is_over() {
        board = press_in_turn([&alice, &bob], &board, rng.choice(board.keys()).unwrap()).await;
    }
    let moves = world.export().await[0]["moves"].as_array().unwrap().clone();
    let (review, others) = tokio::join!(carol.presses(&board, "🔍"), bob.presses(&board, "🔍"));
    assert_eq!(review.says("The moves that mattered").content, others.content);

    let list = carol.presses(&review, "All moves").await;
    assert!(moves.len() > 50);
    for (number, cell) in (1..).zip(moves.iter().filter_map(serde_json::Value::as_str)) {
        list.says(&format!("{number}. {} {cell}", ["O", "X"][number % 2]));
        let step = carol.chooses(&list, &format!("go-{number}")).await;
        step.says(&format!("Move {number} of {}", moves.len())).says(&format!("`{cell}`"));
    }
    assert_eq!(carol.presses(&list, "Back").await.content, review.content);
    world.bot().logs("was analysed").await;
    assert_eq!(world.bot().log().matches("was analysed").count(), 1);
}

#[tokio::test]
async fn a_draw_shows_every_pattern_that_was_tried() {
    let world = World::running().await;
    let [alice, bob, _] = world.people();
    let patterns = |page: &Message| page.content.lines().filter(|line| line.starts_with('^')).count();
    let page = step(&bob, play(&alice, &bob, DRAW).await, &["🔍", "Patterns"]).await;
    assert_eq!(patterns(page.says(r"^......([^.])\1\1$")), 8);

    take_turns(&alice, &bob, begin(&alice, &bob, "gravity").await, "a b").await;
    alice.types("/ttt draw").await;
    bob.types("/ttt draw").await;
    let first = step(&bob, bob.types("/ttt games").await, &["1", "Patterns"]).await;
    let second = bob.presses(&first, "Other patterns").await;
    assert_eq!(patterns(&first) + patterns(second.says("Page 2 of 2")), 69);
}

#[tokio::test]
async fn try_it_is_a_private_game_from_before_the_mistake_that_counts_in_no_record() {
    let mut world = World::running().await;
    let [alice, bob, carol] = world.people();
    let mistake = step(&carol, play(&alice, &bob, "a1 a2 b1 b2 c3 c2").await, &["🔍", "5"]).await;
    assert!(carol.presses(&mistake, "▶️").await.button("Try it").is_none());

    let board = carol.presses(&mistake, "Try it").await;
    board.privately_says("❌ <@203> to move").says("Expert").says("counts in no record");
    assert!(board.id != mistake.id && board.grid() == "XX.OO...." && board.button("Undo").is_none());
    world.crash().await;
    carol.types("/ttt undo").await.privately_says("no move to take back");
    let won = carol.presses(&board, "c1").await;
    assert_eq!(won.privately_says("counts in no record").winner(), Some(carol.id));
    carol.types("/ttt stats").await.says("No finished games");
    assert!(!carol.types("/ttt games").await.content.contains("last games"));
    assert_eq!(world.export().await[1]["given_moves"], 4);
    // The mistakes that led to the position were not hers.
    carol.presses(&won, "🔍").await.says("Neither side made a mistake");

    let again = carol.presses(&won, "Try again").await;
    assert_eq!(again.privately_says("❌ <@203> to move").grid(), "XX.OO....");
    let earlier = carol.presses(&carol.presses(&mistake, "4").await, "Try it").await;
    assert_eq!(earlier.says("⭕ <@203> to move").grid(), "XX.O.....");
    world.discord.shows(&again, "left this game to try another").await;

    // What was agreed to as an abort is not made a resignation.
    let question = carol.presses(&earlier, "Resign").await;
    carol.presses(&earlier, "c1").await;
    carol.presses(question.says("aborted"), "Resign").await.says("Your opponent will win");
    assert_eq!(world.discord.read(|state| state.public(400).len()), 2);
}

#[tokio::test]
async fn try_it_never_ends_a_private_game_that_counts() {
    let world = World::running().await;
    let [alice, bob, _] = world.people();
    let mistake = step(&bob, play(&alice, &bob, "a1 a2 b1 b2 c1").await, &["🔍", "4"]).await;
    let private = bob.types("/ttt start private:true first:me").await;
    bob.presses(&mistake, "Try it").await.privately_says("already have a private game");
    bob.presses(&private, "b2").await.says("Last move");
    let past_the_end = mistake.button("Try it").unwrap().id.replace(":3:try", ":5:try");
    bob.send_button_id(&mistake, &past_the_end).reply().await.privately_says("don't know that button");
}
