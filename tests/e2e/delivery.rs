//! What is owed to Discord arrives with no click, over `https`, whatever came between.

use std::collections::HashMap;
use std::time::Duration;

use futures_util::future::join_all;

use crate::fake::{Channel, Fault, Install, Message, Person, Route, State};
use crate::harness::{ALICE, BOB, World, X_WINS, begin, play, take_turns};

const DEBUG: (&str, &str) = ("RUST_LOG", "info,ttt_bot=debug");

async fn until_struck(world: &World, times: usize) {
    world.discord.until_true("a fault to strike", |state| state.faults.struck >= times).await;
}

#[tokio::test]
async fn a_result_saved_but_never_shown_appears_after_the_restart_and_only_then() {
    let mut world = World::over_tls().await.started_with(&[]).await;
    let [alice, bob, _] = world.people();
    let board = play(&alice, &bob, "a1 a2 b1 b2").await;

    world.discord.change(|state| state.faults.plan(Route::Callback, Fault::Hang));
    alice.send_press(&board, "c1");
    until_struck(&world, 1).await;
    world.crash().await;
    assert_eq!(world.discord.shows(&board, "🏆").await.winner(), Some(ALICE));

    world.stop().await;
    world.start().await;
    world.stop().await;
    assert_eq!(world.discord.count(Route::ChannelEdit), 1);
}

#[tokio::test]
async fn a_challenge_that_is_withdrawn_while_its_response_is_slow_does_not_stay_open() {
    let world = World::over_tls().await.started_with(&[]).await;
    let [alice, ..] = world.people();

    world
        .discord
        .change(|state| state.faults.plan(Route::Callback, Fault::Delay(Duration::from_millis(1300))));
    let challenge = alice.send_command("/ttt start");
    until_struck(&world, 1).await;
    alice.types("/ttt resign").await.privately_says("withdrawn");
    world.discord.shows(&challenge.reply().await, "withdrew").await;
}

#[tokio::test]
async fn a_follow_up_that_may_have_arrived_is_not_repeated() {
    let mut world = World::over_tls().await.started_with(&[]).await;
    let [alice, bob, _] = world.people().map(|person| Person { install: Install::User, ..person });
    let board = play(&alice, &bob, "a1 b2").await;
    let question = bob.presses(&board, "Resign").await;

    world.discord.change(|state| {
        state.delete(&board);
        state.faults.plan(Route::FollowUp, Fault::LostReply);
    });
    bob.presses(&question, "Resign").await;
    world.stop().await;
    assert_eq!(
        world.discord.read(|state| state.public(400)).iter().map(Message::winner).collect::<Vec<_>>(),
        [Some(ALICE)]
    );
}

#[tokio::test]
async fn an_old_board_is_deleted_after_a_restart() {
    let mut world = World::over_tls().await.started_with(&[]).await;
    let [alice, bob, _] = world.people();
    begin(&alice, &bob, "classic").await;

    world.discord.change(|state| state.faults.plan(Route::TokenDelete, Fault::Hang));
    let board = alice.types("/ttt move cell:a1").await;
    world.database.until_any("SELECT COUNT(outdated) FROM messages").await;
    until_struck(&world, 1).await;
    world.crash().await;
    world.discord.until_true("one board", |state| state.public(400) == [board.clone()]).await;
}

#[tokio::test]
async fn a_time_out_while_rest_is_down_appears_when_it_is_back() {
    let mut world = World::over_tls().await.started_with(&[]).await;
    let [alice, bob, _] = world.people();
    let board = world.play_and_idle(&alice, &bob, "b2 a1", 2).await;

    world.discord.rest_network().go_down().await;
    world.bot().logs("cannot update a message: could not connect").await;
    world.discord.change(|state| state.faults.constant = Some(Fault::ServerError));
    world.discord.rest_network().come_back();
    world.discord.until_true("many tries", |state| state.count(Route::TokenEdit) >= 3).await;
    world.discord.change(|state| {
        state.expire_tokens();
        state.faults.constant = None;
    });
    assert_eq!(world.discord.shows(&board, "ran out of time").await.winner(), Some(BOB));
}

/// The fake takes a request beyond the channel's limit as an offence.
#[tokio::test]
async fn a_crowded_channel_gets_every_result_in_turn_and_holds_up_no_other() {
    const GAMES: usize = 200;
    let mut world = World::over_tls().await.started_with(&[("TTT_TURN_SECONDS", "600")]).await;
    for pair in (1000..).step_by(2).take(GAMES) {
        play(&world.discord.person(pair), &world.discord.person(pair + 1), "b2 a1").await;
    }
    let [alice, bob, _] = world.people().map(|person| person.in_channel(401));
    let elsewhere = play(&alice, &bob, "b2 a1").await;
    world.stop().await;
    let shorten = "UPDATE matches SET reminded = turn, turn_began_at = NULL, seconds = channel - 399";
    world.database.execute(shorten).await;
    world.discord.change(|state| state.rate_limits.limit_channel(400, 5, Duration::from_millis(500)));
    world.start().await;

    let results = |state: &State| state.public(400).iter().filter_map(Message::winner).count();
    world.discord.shows(&elsewhere, "ran out of time").await;
    assert!(world.discord.read(results) < GAMES / 2);
    world.discord.until_true("every result", |state| results(state) == GAMES).await;
    assert_eq!(world.discord.count(Route::ChannelEdit), GAMES + 1);
}

/// The fake takes a channel request within that time as an offence.
#[tokio::test]
async fn a_global_rate_limit_holds_back_every_channel_but_no_click() {
    let mut world = World::over_tls().await.started_with(&[]).await;
    let [alice, bob, carol] = world.people();
    world.discord.change(|state| {
        state.faults.plan(Route::ChannelEdit, Fault::GlobalRateLimit(Duration::from_secs(4)));
    });
    let mut boards = Vec::new();
    for channel in [400, 401] {
        boards.push(
            world.play_and_idle(&alice.in_channel(channel), &bob.in_channel(channel), "b2 a1", 1).await,
        );
        world.discord.change(State::expire_tokens);
        world.bot().logs("global rate limit").await;
    }

    carol.types("/ttt help").await;
    for board in &boards {
        world.discord.shows(board, "ran out of time").await;
    }
}

#[tokio::test]
async fn a_channel_behind_a_firewall_holds_up_no_other() {
    let mut world = World::over_tls().await.started_with(&[]).await;
    let [alice, bob, _] = world.people();
    world.discord.change(|state| state.channels.insert(400, Channel::Firewalled));
    world.play_and_idle(&alice, &bob, "b2 a1", 2).await;
    world.discord.change(State::expire_tokens);
    world.bot().logs("403 Forbidden").await;

    let board = world.play_and_idle(&alice.in_channel(401), &bob.in_channel(401), "b2 a1", 2).await;
    world.discord.change(State::expire_tokens);
    world.discord.shows(&board, "ran out of time").await;
    assert_eq!(world.discord.read(State::forbidden_requests), 1, "it was shown only after the other's pause");
}

#[tokio::test]
async fn a_channel_that_refuses_everything_is_slowed_and_holds_up_no_other() {
    const GAMES: usize = 150;
    let mut world = World::with(&[("TTT_TURN_SECONDS", "600")]).await;
    for pair in (1000..).step_by(2).take(GAMES) {
        begin(&world.discord.person(pair), &world.discord.person(pair + 1), "classic").await;
    }
    world.stop().await;
    world.database.execute("UPDATE matches SET reminded = turn, seconds = 1").await;
    world.discord.change(|state| state.channels.insert(400, Channel::NoAccess));
    world.start().await;
    world.discord.until_true("many refusals", |state| state.forbidden_requests() >= 100).await;

    let [alice, bob, _] = world.people().map(|person| person.in_channel(401));
    let board = world.play_and_idle(&alice, &bob, "b2 a1", 4).await;
    world.discord.change(State::expire_tokens);
    world.discord.shows(&board, "ran out of time").await;
    assert!(world.discord.read(State::forbidden_requests) < GAMES);
}

#[tokio::test]
async fn a_slow_callback_is_waited_for_and_not_repeated() {
    let mut world = World::over_tls().await.started_with(&[]).await;
    let [alice, bob, _] = world.people();
    let board = play(&alice, &bob, "a1 a2 b1").await;
    let before = world.discord.count(Route::Callback);

    world.discord.change(|state| state.faults.constant = Some(Fault::Delay(Duration::from_millis(1300))));
    assert_eq!(take_turns(&bob, &alice, board, "b2 c1").await.winner(), Some(ALICE));
    world.stop().await;
    world.discord.read(|state| assert_eq!((state.count(Route::Callback) - before, state.late), (2, 0)));
}

#[tokio::test]
async fn a_ban_backs_off_the_whole_process() {
    let mut world = World::over_tls().await.started_with(&[DEBUG]).await;
    let mut games = Vec::new();
    for channel in 500..550 {
        let [x, o] = [channel, channel + 100].map(|id| world.discord.person(id).in_channel(channel));
        games.push((play(&x, &o, "a1 a2 b1 b2").await, x));
    }

    world.discord.change(|state| state.faults.constant = Some(Fault::Ban));
    games[0].1.send_press(&games[0].0, "c1");
    world.bot().logs("Discord has banned this IP address").await;
    games[1..].iter().for_each(|(board, x)| drop(x.send_press(board, "c1")));
    world.bot().logs_times("could not answer an interaction", games.len()).await;
    assert!(world.discord.read(|state| state.faults.struck) <= 3);

    world.discord.change(|state| state.faults.constant = None);
    join_all(games.iter().map(|(board, _)| world.discord.shows(board, "🏆"))).await;
    world.bot().logs("the ban on this IP address is over").await;
}

#[tokio::test]
async fn a_reply_that_is_refused_gets_an_apology() {
    let mut world = World::over_tls().await.started_with(&[]).await;
    let [alice, bob, _] = world.people();
    let board = begin(&alice, &bob, "classic").await;
    let refuse = |route| world.discord.change(|state| state.faults.plan(route, Fault::Refusal));

    refuse(Route::Callback);
    alice.types("/ttt help").await.privately_says("Something went wrong");
    refuse(Route::Callback);
    alice.presses(&board, "a1").await.privately_says("Something went wrong");
    let board = world.discord.shows(&board, "`a1`").await;

    // Once the click is acknowledged, the apology must not take the board's place.
    world.discord.change(|state| state.faults.plan(Route::Callback, Fault::LostReply));
    refuse(Route::TokenEdit);
    bob.presses(&board, "a2").await;
    world.discord.until_true("an apology", |state| state.count(Route::FollowUp) == 1).await;
    assert_eq!(world.discord.read(|state| state.public(400)).len(), 1);
    assert_eq!(
        take_turns(&alice, &bob, world.discord.shows(&board, "`a2`").await, &X_WINS[6..]).await.winner(),
        Some(ALICE)
    );
    world.bot().logs("code 50035: Invalid Form Body; body.0.content").await;
}

/// Starts this many games in the default server, each in its own channel, and waits for all to be reminded.
async fn remind_all(world: &World, games: u64) {
    for channel in 500..500 + games {
        world.discord.person(channel).in_channel(channel).types("/ttt start level:easy first:me").await;
    }
    let reminded = |state: &State| {
        state
            .history
            .iter()
            .flat_map(HashMap::values)
            .flatten()
            .filter(|post| post.content.contains('⏰'))
            .count()
    };
    world.discord.until_true("every reminder", |state| reminded(state) as u64 == games).await;
}

#[tokio::test]
async fn reminders_take_the_channel_before_they_reach_the_limit_on_follow_ups() {
    let world = World::with(&[("TTT_TURN_SECONDS", "20")]).await;
    world.discord.change(|state| state.history = Some(HashMap::new()));
    remind_all(&world, 40).await;
    let counts = [Route::FollowUp, Route::ChannelPost].map(|route| world.discord.count(route));
    assert_eq!((counts, world.discord.read(State::limited_requests)), ([24, 16], 0));
}

#[tokio::test]
async fn a_limit_on_follow_ups_that_something_else_has_spent_is_met_once() {
    let world = World::with(&[("TTT_TURN_SECONDS", "10")]).await;
    world.discord.change(|state| while state.rate_limits.spend_follow_up(300).is_ok() {});
    for games in [1, 5] {
        world.discord.change(|state| state.history = Some(HashMap::new()));
        remind_all(&world, games).await;
        world.discord.person(500).in_channel(500).types("/ttt resign").await;
    }
    assert_eq!(world.discord.read(State::limited_requests), 1);
}
