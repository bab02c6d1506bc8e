//! A game between two people, from the first move to the rematch.

use futures_util::future::join_all;
use serde_json::json;

use crate::fake::{Install, Message, Person, Route};
use crate::harness::{ALICE, BOB, DRAW, World, X_WINS, begin, play, take_turns};

#[tokio::test]
async fn a_five_move_game_by_button_takes_seven_requests() {
    let mut world = World::running().await;
    world.bot().logs("commands registered").await;
    let [alice, bob, _] = world.people();
    let before = world.discord.read(|state| state.requests.len());

    let result = play(&alice, &bob, X_WINS).await;
    assert_eq!((result.grid().as_str(), result.winner()), ("xxxOO....", Some(ALICE)));
    world.stop().await;
    world.discord.read(|state| assert_eq!(state.requests[before..], [(Route::Callback, 200); 7]));
}

#[tokio::test]
async fn everyone_shows_as_a_name_and_only_who_must_act_is_pinged() {
    let world = World::running().await;
    let [alice, bob, carol] = world.people();
    let check = |message: Message, pinged: &[u64]| {
        assert!(message.mentions().len() > 1 && message.nameless().is_empty(), "{message:?}");
        assert_eq!(message.pinged, pinged);
        message
    };

    let challenge = check(alice.types("/ttt start opponent:202 first:me").await, &[BOB]);
    take_turns(&alice, &bob, check(bob.presses(&challenge, "Accept").await, &[BOB]), "a1 a2").await;
    check(alice.types("/ttt move cell:b1").await, &[BOB]);
    check(alice.types("/ttt board").await, &[]);
    bob.types("/ttt move cell:b2").await;
    let result = check(alice.types("/ttt move cell:c1").await, &[]);
    alice.presses(&result, "🔁").await;
    check(bob.presses(&result, "🔁").await, &[]);
    check(carol.types("/ttt leaderboard").await, &[]);
    check(carol.types("/ttt stats player:201").await, &[]);
    let open = carol.types("/ttt start").await;
    assert!(bob.presses(&open, "Join").await.privately_says("already playing").pinged.is_empty());
}

#[tokio::test]
async fn only_the_player_to_move_can_move() {
    let world = World::running().await;
    let [alice, bob, carol] = world.people();
    let board = begin(&alice, &bob, "classic").await;

    carol.presses(&board, "b2").await.privately_says("not playing");
    carol.presses(&board, "Resign").await.privately_says("not playing");
    carol.types("/ttt move cell:b2").await.privately_says("no game");
    bob.presses(&board, "b2").await.privately_says("not your turn");
    assert_eq!(world.discord.read(|state| state.public(400)), [board]);
}

#[tokio::test]
async fn a_bad_cell_is_refused_and_costs_no_turn() {
    let world = World::running().await;
    let [alice, bob, _] = world.people();
    play(&alice, &bob, "b2").await;

    bob.types("/ttt move cell:5").await.privately_says("`b2` is taken");
    bob.types("/ttt move cell:d4").await.privately_says("off the board");
    let refusal = bob.types("/ttt move cell:`@everyone <@203>").await;
    assert!(!refusal.privately_says("can't read").content.contains('@'));
    assert_eq!(bob.types("/ttt move cell:1").await.grid(), "O...X....");
}

#[tokio::test]
async fn nine_typed_moves_leave_one_board_and_ping_only_who_is_next() {
    let world = World::running().await;
    let [alice, bob, _] = world.people();
    begin(&alice, &bob, "classic").await;

    let spellings = ["top left", "B1", "1c", "2,1", "centre", "c 2", "8", "3 1", "bottom right"];
    let mut pings = Vec::new();
    for (cell, player) in spellings.into_iter().zip([&alice, &bob].into_iter().cycle()) {
        pings.extend(player.types(&format!("/ttt move cell:{cell}")).await.pinged);
    }
    assert_eq!(pings, [BOB, ALICE].repeat(4));
    let left = world.discord.until("one board", |state| <[_; 1]>::try_from(state.public(400)).ok()).await;
    assert_eq!((left[0].grid().as_str(), left[0].winner()), ("xOXOxOOXx", Some(ALICE)));
}

#[tokio::test]
async fn after_a_draw_both_can_start_again_at_once() {
    let world = World::running().await;
    let [alice, bob, _] = world.people();

    assert_eq!(play(&alice, &bob, DRAW).await.says("🤝").winner(), None);
    assert!(!play(&bob, &alice, "c1 a1 a2 b1 b2").await.is_over());
}

#[tokio::test]
async fn autocomplete_offers_the_legal_cells_that_fit() {
    let world = World::running().await;
    let [alice, bob, carol] = world.people();
    play(&alice, &bob, "b2 a1").await;

    assert_eq!(alice.suggestions("").await, ["b1", "c1", "a2", "c2", "a3", "b3", "c3"]);
    assert_eq!(alice.suggestions("B").await, ["b1", "b3"]);
    assert_eq!(alice.suggestions("3").await, ["c1", "a3", "b3", "c3"]);
    assert_eq!(alice.suggestions("bottom left").await, ["a3"]);
    assert!(carol.suggestions("").await.is_empty());
}

#[tokio::test]
async fn an_old_keypad_plays_nothing_and_shows_how_things_stand() {
    let world = World::running().await;
    let [alice, bob, carol] = world.people();
    let old = play(&alice, &bob, "a1").await;
    let board = take_turns(&bob, &alice, old.clone(), "a2 b1").await;

    assert_eq!(bob.presses(&old, "c3").await.grid(), "XX.O.....");
    take_turns(&bob, &alice, board, "b2 c1").await;
    carol.presses(&old, "c3").await.privately_says("not playing");
    let healed = bob.presses(&old, "c3").await;
    assert_eq!((healed.id, healed.winner()), (old.id, Some(ALICE)));
}

#[tokio::test]
async fn simultaneous_clicks_play_one_move() {
    let world = World::running().await;
    let [alice, bob, _] = world.people();
    let board = begin(&alice, &bob, "classic").await;

    for reply in join_all(["a1", "a1", "b2", "c3"].map(|cell| alice.presses(&board, cell))).await {
        assert_eq!(reply.grid().replace('.', ""), "X");
    }
}

#[tokio::test]
async fn the_board_command_moves_the_board_and_pings_nobody() {
    let world = World::running().await;
    let [alice, bob, _] = world.people();
    let old = play(&alice, &bob, "a1").await;

    let new = alice.types("/ttt board").await;
    assert!(new.pinged.is_empty());
    world.discord.until_true("one board", |state| state.public(400) == [new.clone()]).await;

    // Bob's click left before the old board vanished from his screen.
    let board = bob.presses(&old, "b2").await;
    assert_eq!(board.grid(), "X...O....");
    world.discord.until_true("one board", |state| state.public(400) == [board.clone()]).await;
}

#[tokio::test]
async fn resigning_loses_once_both_have_moved() {
    let world = World::running().await;
    let [alice, bob, _] = world.people();

    play(&alice, &bob, "a1").await;
    assert_eq!(bob.types("/ttt resign").await.says("aborted").winner(), None);
    play(&alice, &bob, "a1 b2").await;
    let result = bob.types("/ttt resign").await;
    assert_eq!((result.says("<@202> resigned").winner(), &result.pinged), (Some(ALICE), &vec![ALICE]));
    assert_eq!(world.export().await.len(), 1);
}

#[tokio::test]
async fn under_a_user_install_the_opponent_resigns_by_button() {
    let world = World::running().await;
    let [alice, bob, _] =
        world.people().map(|person| Person { install: Install::User, guild: None, ..person });
    let board = play(&alice, &bob, "a1 b2").await;

    let question = bob.presses(&board, "Resign").await;
    bob.presses(question.privately_says("Resign?"), "Keep playing")
        .await
        .privately_says("Nothing was changed");
    let question = bob.presses(&board, "Resign").await;
    bob.presses(&question, "Resign").await.privately_says("You left");
    assert_eq!(world.discord.shows(&board, "resigned").await.winner(), Some(ALICE));
}

#[tokio::test]
async fn a_rematch_needs_both_swaps_sides_and_keeps_the_score() {
    let world = World::running().await;
    let [alice, bob, carol] = world.people();
    let result = play(&alice, &bob, X_WINS).await;

    carol.presses(&result, "🔁").await.privately_says("not playing");
    for _ in 0..2 {
        assert_eq!(bob.presses(&result, "🔁").await.says("<@202> wants a rematch").id, result.id);
    }
    let board = alice.presses(&result, "🔁").await;
    assert!(board.id > result.id && board.pinged == [BOB]);
    board.says("❌ <@202> vs ⭕ <@201>").says("Series: <@202> **0** · <@201> **1** · 0 draws");
    assert!(world.discord.shows(&result, "rematch is below").await.button("🔁").is_none());
    alice.presses(&result, "🔁").await.privately_says("already started");

    let second = take_turns(&bob, &alice, board, DRAW).await;
    alice.presses(&second, "🔁").await;
    bob.presses(&second, "🔁").await.says("Series: <@201> **1** · <@202> **0** · 1 draw");
}

#[tokio::test]
async fn a_rematch_waits_while_one_of_them_plays_someone_else() {
    let world = World::running().await;
    let [alice, bob, carol] = world.people();
    let result = play(&alice, &bob, X_WINS).await;
    alice.presses(&result, "🔁").await;
    begin(&alice, &carol, "classic").await;

    bob.presses(&result, "🔁").await.privately_says("<@201> is already playing");
    alice.types("/ttt resign").await;
    assert_eq!(bob.presses(&result, "🔁").await.grid(), ".........");
}

#[tokio::test]
async fn anyone_can_ask_why_and_step_through_the_game() {
    let world = World::running().await;
    let [alice, bob, carol] = world.people();
    let result = play(&alice, &bob, "a1 b1 a2 b2 a3").await;

    let why = carol.presses(&result, "🔍").await;
    why.privately_says("XO.XO.X..\n^  ^  ^")
        .says(r"^([^.])..\1..\1..$")
        .says("`b2` would have held the draw");
    let slip = carol.presses(&why, "2").await;
    assert_eq!((slip.id, slip.grid().as_str()), (why.id, "XO......."));
    assert_eq!(carol.presses(&slip, "▶️").await.grid(), "XO.X.....");
    carol.presses(&slip, "◀️").await.says("Move 1 of 5").says("keeps the draw");
}

#[tokio::test]
async fn whatever_arrives_is_answered() {
    let world = World::running().await;
    let [alice, bob, _] = world.people();
    let board = begin(&alice, &bob, "classic").await;

    alice.send_button_id(&board, "2:from:the:future").reply().await.privately_says("don't know that button");
    alice.send_button_id(&board, "1:5:0:a1").reply().await.privately_says("no longer stored");
    let off_board = board.button("a1").unwrap().id.replace("a1", "i9");
    alice.send_button_id(&board, &off_board).reply().await.privately_says("off the board");
    alice.in_channel(401).presses(&board, "a1").await.privately_says("no longer stored");
    alice.types("/ttt dance").await.privately_says("don't know that command");
    alice.send(2, &json!({ "name": 7 }), None).reply().await.privately_says("Something went wrong");
    assert_eq!(alice.presses(&board, "a1").await.grid(), "X........");
}

#[tokio::test]
async fn agreeing_to_abort_is_not_agreeing_to_lose() {
    let world = World::running().await;
    let [alice, bob, _] = world.people();
    let board = play(&alice, &bob, "a1").await;

    let question = alice.presses(&board, "Resign").await;
    question.says("no result");
    bob.presses(&board, "b2").await;
    let again = alice.presses(&question, "Resign").await;
    alice.presses(again.privately_says("will win"), "Resign").await.says("You left");
    assert_eq!(world.discord.shows(&board, "resigned").await.winner(), Some(BOB));
}

#[tokio::test]
async fn a_player_whose_replies_are_private_does_not_take_the_board_with_them() {
    let world = World::running().await;
    let [alice, bob, _] = world.people().map(|person| Person { install: Install::User, ..person });
    let bob = Person { may_use_external_apps: false, ..bob };
    let board = play(&alice, &bob, "a1").await;

    bob.types("/ttt move cell:a2").await.privately_says("Done");
    let board = world.discord.shows(&board, "`a2`").await;
    let result = take_turns(&alice, &bob, board, "b1 b2 c1").await;
    alice.presses(&result, "🔁").await;
    bob.presses(&result, "🔁").await.privately_says("Use External Apps");
}

#[tokio::test]
async fn other_keyboards_name_a_cell_and_a_negative_number_does_not() {
    let world = World::running().await;
    for (channel, (typed, cell)) in (500..).zip([("b٢", "b2"), ("５", "b2"), ("а1", "a1"), ("b2.", "b2")])
    {
        let [alice, bob, _] = world.people().map(|person| person.in_channel(channel));
        begin(&alice, &bob, "classic").await;
        alice.types("/ttt move cell:-1").await.privately_says("off the board");
        alice.types(&format!("/ttt move cell:{typed}")).await.says(&format!("Last move: ❌ `{cell}`"));
    }
}
