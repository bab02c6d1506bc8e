//! Two processes on one shard, as in a deploy. Discord sends every interaction to both.

use std::collections::HashMap;
use std::time::Duration;

use crate::fake::{Fault, Message, Person, Route, State};
use crate::harness::{ALICE, BOB, World, begin, play};

#[tokio::test]
async fn a_typed_move_that_reaches_both_is_played_once() {
    let mut world = World::running().await;
    let second = world.start_another().await;

    for channel in 500..520 {
        let alice = world.discord.person(ALICE).in_channel(channel);
        alice.types("/ttt start mode:gravity level:easy first:me").await;
        for column in ["d", "a"] {
            assert!(!alice.types(&format!("/ttt move cell:{column}")).await.private);
        }
    }
    world.hand_over(second).await;
    world.stop().await;
    // Four moves each, with the computer's.
    let games = "SELECT COUNT(*) FROM matches WHERE moves LIKE '__ __ __ __'";
    assert_eq!(
        (world.database.number(games).await, world.database.number("SELECT COUNT(*) FROM matches").await),
        (20, 20)
    );
    assert_eq!(world.discord.count(Route::Callback), 60);
}

#[tokio::test]
async fn every_command_that_reaches_both_takes_effect_once_and_posts_once() {
    let mut world = World::running().await;
    world.discord.change(|state| state.history = Some(HashMap::new()));
    let second = world.start_another().await;
    let [alice, bob, carol] = world.people();

    let board = play(&alice, &bob, "b2 a1").await;
    bob.presses(&alice.types("/ttt draw").await, "Decline").await;
    assert_eq!(alice.presses(&board, "c3").await.grid(), "O...X...X");
    alice.types("/ttt move cell:a3").await.privately_says("not your turn");
    let result = bob.types("/ttt resign").await;
    alice.presses(&result, "🔁").await;
    bob.presses(&result, "🔁").await;
    carol.types("/ttt stats player:201").await.says("Classic · 1W 0L 0D");
    let alone = carol.in_channel(401);
    alone.types("/ttt start level:expert first:me").await;
    for cell in ["a1", "c3"] {
        alone.types(&format!("/ttt move cell:{cell}")).await;
    }
    assert_eq!(alone.types("/ttt undo").await.grid(), "X...O....");
    let admin = Person { is_admin: true, ..carol.in_channel(402) };
    admin.types("/ttt arena").await;
    admin.types("/ttt-settings daily_channel:403").await.says("<#403>");
    world.hand_over(second).await;
    world.stop().await;

    let posted = |state: &State, channel| {
        let mut ids: Vec<_> = state.history.as_ref().unwrap()[&channel]
            .iter()
            .filter(|message| !message.private)
            .map(|message| message.id)
            .collect();
        ids.sort_unstable();
        ids.dedup();
        ids.len()
    };
    assert_eq!(
        world.discord.read(|state| [400, 401, 402, 403].map(|channel| posted(state, channel))),
        [5, 4, 1, 1]
    );
    assert_eq!(world.database.number("SELECT COUNT(*) FROM matches").await, 3);
    assert_eq!(world.database.number("SELECT CAST(SUM(undos) AS BIGINT) FROM matches").await, 1);
}

#[tokio::test]
async fn a_process_that_lags_behind_repeats_nothing_not_even_what_was_refused() {
    let mut world = World::running().await;
    let second = world.start_another().await;
    let [alice, bob, _] = world.people();

    second.signal("STOP").await;
    let board = begin(&alice, &bob, "classic").await;
    bob.types("/ttt move cell:c3").await.privately_says("not your turn");
    let board = alice.presses(&board, "a1").await;
    second.signal("CONT").await;
    world.stop().await;

    assert_eq!(bob.presses(&board, "b2").await.grid(), "X...O....");
    assert_eq!(world.database.number("SELECT COUNT(*) FROM matches").await, 1);
}

#[tokio::test]
async fn a_game_that_the_old_process_began_is_timed_by_the_new_one() {
    let mut world = World::running().await;
    let [alice, bob, _] = world.people();
    // It has read the database, but hears nothing yet.
    world.discord.change(|state| state.gateway.turned_away = Some(4000));
    let mut second = world.spawn();
    second.logs("cannot reach the gateway").await;

    let board = world.play_and_idle(&alice, &bob, "b2 a1", 4).await;
    world.stop().await;
    world.discord.change(|state| state.gateway.turned_away = None);
    assert_eq!(world.discord.shows(&board, "ran out of time").await.winner(), Some(BOB));
}

#[tokio::test]
async fn the_process_that_defers_need_not_be_the_one_that_plays() {
    let world = World::running().await;
    let _second = world.start_another().await;
    let people: Vec<_> = (500..510).map(|channel| world.discord.person(ALICE).in_channel(channel)).collect();

    let lock = world.database.lock().await;
    for person in &people {
        person.send_command("/ttt start level:easy first:me");
    }
    world.discord.until_true("both to defer each", |state| state.count(Route::Callback) == 20).await;
    drop(lock);
    for person in &people {
        let is_filled_in =
            |state: &State| matches!(&state.public(person.channel)[..], [only] if !only.keys().is_empty());
        world.discord.until_true("one board", is_filled_in).await;
    }
}

#[tokio::test]
async fn a_game_that_the_host_has_ended_is_not_taken_for_the_next() {
    let world = World::running().await;
    let [alice, bob, carol] = world.people();
    play(&alice, &bob, "b2 a1").await;
    assert!(world.run(&["forget", "--user", "201"]).await.status.success());

    begin(&bob, &carol, "classic").await;
    assert_eq!(bob.suggestions("b2").await, ["b2"]);
    assert_eq!(bob.types("/ttt move cell:b2").await.grid(), "....X....");
}

#[tokio::test]
async fn a_board_that_one_process_wrote_over_the_others_comes_right_after_both_are_gone() {
    let mut world = World::running().await;
    let [alice, bob, _] = world.people();
    let board = play(&alice, &bob, "b2").await;
    world.discord.change(|state| state.faults.plan_slow_edit(Duration::from_secs(4)));
    let second = world.start_another().await;

    second.signal("STOP").await;
    bob.send_press(&board, "a1");
    world.discord.until_true("the slow edit to leave", |state| state.faults.is_done()).await;
    world.bot().signal("STOP").await;
    second.signal("CONT").await;
    let repaired = alice.presses(&board, "c3").await;
    alice.presses(&repaired, "c3").await.says("<@202> to move");
    world.bot().signal("CONT").await;
    world.discord.shows(&board, "<@201> to move").await;
    world.hand_over(second).await;
    world.crash().await;
    world.discord.shows(&board, "<@202> to move").await;
}

#[tokio::test]
async fn a_board_that_the_other_process_has_moved_is_not_posted_a_second_time() {
    let mut world = World::running().await;
    let [alice, bob, _] = world.people();
    play(&alice, &bob, "b2").await;
    let mut second = world.start_another().await;

    world.bot().signal("STOP").await;
    let moved = bob.types("/ttt board").await;
    second.stop().await;
    world.bot().signal("CONT").await;
    let is_redrawn = |state: &State| state.current(&moved).is_some_and(|now| now.edits > moved.edits);
    world.discord.until_true("the board to be drawn again", is_redrawn).await;
    assert_eq!(world.discord.read(|state| state.public(400)).len(), 1);
}

#[tokio::test]
#[ignore = "needs TTT_TEST_POSTGRES"]
async fn a_process_that_has_lost_its_database_leaves_the_others_board_alone() {
    let mut world = World::running().await;
    let link = world.link_to_postgres().await;
    let mut second = world.start_another().await;
    link.change(|link| link.dial_time = Duration::from_mins(1));
    link.reset();

    let board = world.discord.person(ALICE).types("/ttt start level:easy first:me").await;
    second.logs("the database failed").await;
    second.stop().await;
    assert_eq!(world.discord.read(|state| state.in_channel(400).cloned().collect::<Vec<_>>()), [board]);
}

#[tokio::test]
async fn a_process_that_cannot_claim_a_click_does_not_draw_the_board_on_the_others_private_refusal() {
    let world = World::on_sqlite().await.started_with(&[]).await;
    let [alice, bob, _] = world.people();
    let board = begin(&alice, &bob, "classic").await;
    let mut second = world.start_another().await;

    // It must not be stopped in the middle of a write.
    let lock = world.database.lock().await;
    second.signal("STOP").await;
    drop(lock);
    let refusal = bob.presses(&board, "c3").await;
    refusal.privately_says("not your turn");
    let board = alice.presses(&board, "a1").await;
    let _lock = world.database.lock().await;
    second.signal("CONT").await;
    second.logs_times("could not claim", 2).await;
    second.stop().await;

    assert_eq!(world.discord.read(|state| state.current(&refusal)), Some(refusal));
    let left: Vec<_> = world.discord.read(|state| state.public(400)).iter().map(Message::grid).collect();
    assert_eq!(left, [board.grid()]);
}

#[tokio::test]
async fn a_process_that_cannot_claim_a_command_does_not_delete_its_placeholder_once_the_other_has_filled_it()
{
    let mut world = World::on_sqlite().await.started_with(&[]).await;
    let mut second = world.start_another().await;
    let lock = world.database.lock().await;

    world.bot().signal("STOP").await;
    world.discord.person(ALICE).send_command("/ttt start level:easy first:me");
    world.discord.until_true("the second to defer", |state| state.count(Route::Callback) == 1).await;
    second.signal("STOP").await;
    world.bot().signal("CONT").await;
    world.discord.until_true("the first to defer", |state| state.count(Route::Callback) == 2).await;
    drop(lock);
    let board = |state: &State| state.public(400).into_iter().find(|message| !message.keys().is_empty());
    let board = world.discord.until("the board", board).await;

    let _lock = world.database.lock().await;
    second.signal("CONT").await;
    second.logs("could not claim").await;
    second.stop().await;
    assert_eq!(world.discord.read(|state| state.in_channel(400).cloned().collect::<Vec<_>>()), [board]);
}

#[tokio::test]
async fn a_board_that_a_stopping_process_wrote_over_its_successors_comes_right() {
    let mut world = World::running().await;
    let [alice, bob, _] = world.people();
    let board = play(&alice, &bob, "b2").await;
    // An edit that gets a 500 is sent once more, long after its click.
    world.discord.change(|state| {
        state.faults.plan(Route::Callback, Fault::RateLimit(Duration::from_secs(30)));
        state.faults.plan(Route::TokenEdit, Fault::ServerError);
    });
    bob.send_press(&board, "a1");
    let board = world.discord.shows(&board, "<@201> to move").await;
    world.discord.change(|state| state.faults.plan(Route::TokenEdit, Fault::Delay(Duration::from_secs(2))));
    let _second = world.start_another().await;

    world.discord.until_true("the slow edit to leave", |state| state.faults.is_done()).await;
    world.bot().signal("TERM").await;
    world.discord.until_true("the first to stop listening", |state| state.gateway.connected() == 1).await;
    alice.presses(&board, "c3").await.says("<@202> to move");
    world.bot().exit().await;
    world.discord.shows(&board, "<@202> to move").await;
}
