//! A game's own clock, and games that are not rated.

use crate::fake::{Install, Message, Person, Route};
use crate::harness::{ALICE, BOB, World, X_WINS, begin_with, take_turns};

const DAY: i64 = 24 * 60 * 60;

#[track_caller]
fn assert_time_left(message: &Message, seconds: i64) {
    assert!((seconds - 20..=seconds).contains(&message.seconds_left()), "{message}");
}

async fn reminder(world: &World, channel: u64, other_than: Option<&Message>) -> Message {
    let is_new = |message: &Message| {
        message.content.contains('⏰') && other_than.is_none_or(|old| old.id != message.id)
    };
    world.discord.until("a reminder", |state| state.public(channel).into_iter().find(is_new)).await
}

#[tokio::test]
async fn a_challenge_states_its_terms_and_a_rematch_keeps_them() {
    let world = World::running().await;
    let [alice, bob, _] = world.people();

    assert_time_left(alice.types("/ttt start").await.says("5 minutes for each move · Rated"), 300);
    assert_time_left(alice.types("/ttt start clock:30s").await.says("30 seconds for each move"), 300);
    let challenge = alice.types("/ttt start opponent:202 first:me clock:3d rated:false").await;
    assert_time_left(challenge.says("3 days for each move · Unrated"), 3 * DAY);

    let board = bob.presses(&challenge, "Accept").await;
    assert_time_left(board.says("Classic · Unrated"), 3 * DAY);
    let won = take_turns(&alice, &bob, board, X_WINS).await;
    alice.presses(won.says("friendly game"), "🔁").await;
    let rematch = bob.presses(&won, "🔁").await;
    assert_time_left(&rematch, 3 * DAY);
    take_turns(&bob, &alice, rematch, X_WINS).await.says("friendly game");

    alice.types("/ttt stats").await.says("Classic · 1W 1L 0D");
    alice.types("/ttt leaderboard").await.says("Nobody has a rating");
}

#[tokio::test]
async fn a_game_has_the_time_that_its_challenge_stated() {
    let world = World::with(&[("TTT_CHALLENGE_SECONDS", "100")]).await;
    let [alice, bob, _] = world.people();
    let admin = Person { is_admin: true, ..alice.clone() };

    let challenge = alice.types("/ttt start opponent:202 first:me").await;
    assert_time_left(&challenge, 100);
    admin.types("/ttt-settings turn_seconds:7200").await;
    let board = bob.presses(&challenge, "Accept").await;
    assert_time_left(&board, 300);

    // With no clock of its own, a rematch follows the server.
    let won = take_turns(&alice, &bob, board, X_WINS).await;
    alice.presses(&won, "🔁").await;
    assert_time_left(&bob.presses(&won, "🔁").await, 7200);
    assert_time_left(&alice.in_channel(401).types("/ttt start").await, 7200);
    assert_time_left(&alice.in_channel(402).types("/ttt start level:easy clock:2m").await, 120);
}

#[tokio::test]
async fn what_cannot_be_rated_or_reminded_of_says_so() {
    let world = World::running().await;
    let [alice, ..] = world.people();

    alice.types("/ttt start level:easy rated:true").await.privately_says("between people on a server");
    alice.types("/ttt start clock:2h").await.privately_says("`30s`, `2m`");
    assert!(!alice.types("/ttt start clock:1d").await.content.contains("reminder"));

    let in_a_group = Person { install: Install::User, guild: None, channel: 401, ..alice };
    in_a_group.types("/ttt start rated:true").await.privately_says("on a server");
    assert!(!in_a_group.types("/ttt start").await.says("Unrated").content.contains("reminder"));
    in_a_group.types("/ttt start clock:1h").await.says("can't post a reminder");
    in_a_group.types("/ttt start clock:1h level:easy").await.says("can't post a reminder");
}

#[tokio::test]
async fn a_game_of_days_has_two_reminders_a_turn_across_restarts_and_expired_tokens() {
    let mut world = World::running().await;
    let [alice, bob, _] = world.people();
    let [x, o] = [&alice, &bob].map(|person| person.in_channel(401));
    begin_with(&x, &o, "clock:3d").await;
    let board = take_turns(&alice, &bob, begin_with(&alice, &bob, "clock:1d").await, "b2").await;
    // After this, nobody is known to be looking at a board.
    world.restart_later(0).await;
    // A typed move pings, so its turn needs no first reminder. The other game's comes later.
    assert_eq!(x.types("/ttt move cell:b2").await.pinged, [BOB]);
    bob.presses(&board, "a1").await;

    let first = reminder(&world, 400, None).await;
    assert_eq!(first.pinged, [ALICE]);
    assert_time_left(&first, DAY - 9);

    world.restart_later(DAY - 2 * 3600 - 2).await;
    let last = reminder(&world, 400, Some(&first)).await;
    assert_eq!(last.says(&board.link()).pinged, [ALICE]);
    assert_time_left(&last, 2 * 3600);
    world.discord.until_true("the first to go", |state| state.current(&first).is_none()).await;

    world.restart_later(DAY - 2).await;
    assert_eq!(world.discord.shows(&board, "ran out of time").await.winner(), Some(BOB));
    world.discord.until_true("the last to go", |state| state.current(&last).is_none()).await;
    assert_eq!([Route::FollowUp, Route::ChannelPost].map(|route| world.discord.count(route)), [1, 1]);
    o.types("/ttt move cell:a1").await.says("<@201> to move");
}

#[tokio::test]
async fn anyones_click_takes_down_a_challenge_that_expired_out_of_reach() {
    let mut world = World::running().await;
    let [alice, bob, _] = world.people().map(|person| Person { install: Install::User, ..person });
    let challenge = alice.types("/ttt start clock:1d").await;

    world.restart_later(DAY).await;
    world.bot().logs("no route is left").await;
    let closed = bob.presses(&challenge, "Join").await;
    assert!(closed.id == challenge.id && closed.says("expired").rows.is_empty());
}
