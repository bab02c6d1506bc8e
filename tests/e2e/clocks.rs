//! What happens when nobody clicks.

use crate::fake::{Channel, Fault, Person, Route, State, Upset};
use crate::harness::{ALICE, BOB, FairTime, World, X_WINS, begin, play};

#[tokio::test]
async fn a_challenge_expires() {
    let world = World::with(&[("TTT_CHALLENGE_SECONDS", "1")]).await;
    let [alice, bob, _] = world.people();

    let challenge = alice.types("/ttt start opponent:202").await;
    assert!(world.discord.shows(&challenge, "expired").await.rows.is_empty());
    bob.presses(&challenge, "Accept").await.says("expired");
}

#[tokio::test]
async fn an_idle_player_is_reminded_once_and_then_loses() {
    let mut world = World::running().await;
    let [alice, bob, _] = world.people();
    let board = play(&alice, &bob, "b2 a1").await;

    world.restart_later(60).await;
    let reminder = world.discord.until("a reminder", |state| state.public(400).get(1).cloned()).await;
    assert_eq!(reminder.says("your move").pinged, [ALICE]);
    world.restart_later(300).await;
    let result = world.discord.shows(&board, "<@201> ran out of time").await;
    assert_eq!((result.winner(), result.grid().as_str()), (Some(BOB), "O...X...."));
    world.discord.until_true("the reminder to go", |state| state.public(400).len() == 1).await;
    assert_eq!(world.discord.count(Route::ChannelPost), 1);
    assert_eq!(world.export().await[0]["reason"], "timeout");
}

#[tokio::test]
async fn moving_removes_the_reminder_even_after_a_restart() {
    let mut world = World::running().await;
    let [alice, bob, _] = world.people();
    let board = play(&alice, &bob, "b2").await;
    world.restart_later(60).await;
    let reminder = world.discord.until("a reminder", |state| state.public(400).get(1).cloned()).await;
    world.stop().await;
    world.start().await;

    bob.presses(&board, "a1").await;
    world.discord.until_true("the reminder to go", |state| state.current(&reminder).is_none()).await;
}

#[tokio::test]
async fn a_game_that_barely_began_is_aborted() {
    let world = World::running().await;
    let [alice, bob, _] = world.people();

    let board = world.play_and_idle(&alice, &bob, "b2", 1).await;
    assert_eq!(world.discord.shows(&board, "aborted").await.winner(), None);
    assert!(world.export().await.is_empty());
}

#[tokio::test]
async fn time_while_the_bot_is_down_forfeits_nobody_and_clocks_run_again() {
    let mut world = World::running().await;
    let [alice, bob, _] = world.people();
    let mut time = FairTime::from_now(300);
    play(&alice, &bob, "b2 a1").await;
    world.bot().kill().await;
    time.excuse(outlast_three_seconds()).await;
    world.start().await;
    time.check(&alice).await;

    world.shorten_turns(400, 1).await;
    let board = alice.types("/ttt move cell:c3").await;
    assert_eq!(world.discord.shows(&board, "ran out of time").await.winner(), Some(ALICE));
}

#[tokio::test]
async fn time_while_the_bot_is_suspended_forfeits_nobody() {
    let mut world = World::running().await;
    let [alice, bob, _] = world.people();
    let mut time = FairTime::from_now(300);
    play(&alice, &bob, "b2 a1").await;
    world.bot().signal("STOP").await;
    time.excuse(outlast_three_seconds()).await;
    world.bot().signal("CONT").await;

    // Until the bot has noticed the gap, a board shows a time that includes it.
    world
        .discord
        .until_true("a heartbeat", {
            let before = world.discord.read(|state| state.gateway.heartbeats);
            move |state| state.gateway.heartbeats > before
        })
        .await;
    time.check(&alice).await;
}

#[tokio::test]
async fn time_while_the_bot_is_disconnected_forfeits_nobody() {
    let mut world = World::with(&[("TTT_STATUS_ADDR", "127.0.0.1:0")]).await;
    let [alice, bob, _] = world.people();
    let mut time = FairTime::from_now(300);
    play(&alice, &bob, "b2 a1").await;

    // The pacer leaves five seconds between sessions.
    world.discord.change(|state| state.gateway.upset(Upset::Invalidate));
    world.bot().logs("is disconnected").await;
    time.excuse(world.discord.until_true("a new session", |state| state.gateway.identifies.len() == 2)).await;
    world.bot().logs_times("shard 0 is listening", 2).await;
    time.check(&alice).await;
    assert_eq!(world.status("/healthz").await.0, 200);
}

#[tokio::test]
async fn a_turn_whose_board_never_arrived_forfeits_nobody() {
    let world = World::running().await;
    let [alice, bob, _] = world.people();
    let board = play(&alice, &bob, "b2").await;
    world.shorten_turns(400, 1).await;

    world.discord.change(|state| {
        for route in [Route::Callback, Route::TokenEdit, Route::ChannelEdit].repeat(100) {
            state.faults.plan(route, Fault::ServerError);
        }
    });
    bob.send_press(&board, "a1");
    // Two turns' worth of tries have failed by the time of the sixth.
    world.discord.until_true("many failures", |state| state.count(Route::TokenEdit) >= 6).await;
    world.discord.change(|state| state.faults.clear());
    world.discord.shows(&board, "<@201> to move").await;
    assert_eq!(world.discord.shows(&board, "ran out of time").await.winner(), Some(BOB));
}

#[tokio::test]
async fn a_game_that_can_never_be_shown_is_given_up_with_no_result() {
    let mut world = World::with(&[("RUST_LOG", "info,ttt_bot=debug")]).await;
    let [alice, bob, _] = world.people();
    let board = play(&alice, &bob, "b2").await;
    world.shorten_turns(400, 1).await;

    world.discord.change(|state| {
        state.faults.plan(Route::Callback, Fault::RateLimit(std::time::Duration::from_secs(10)));
        state.channels.insert(400, Channel::Deleted);
    });
    bob.send_press(&board, "a1");
    world.bot().logs("is now undelivered").await;
    assert!(world.export().await.is_empty());
    world.stop().await;
    assert_eq!(world.discord.count(Route::ChannelEdit), 2, "once for the move, and once for the end");
}

#[tokio::test]
async fn time_used_before_a_restart_stays_used() {
    let mut world = World::over_tls().await.started_with(&[]).await;
    let [alice, bob, _] = world.people();
    let board = world.play_and_idle(&alice, &bob, "b2 a1", 6).await;

    // No process lives for a whole turn, and no turn outlives them all.
    for _ in 0..8 {
        let heard = world.discord.read(|state| state.gateway.heartbeats);
        let is_done = |state: &State| state.gateway.heartbeats >= heard + 2 || state.public(400)[0].is_over();
        world.discord.until_true("two heartbeats", is_done).await;
        world.crash().await;
        if !world.export().await.is_empty() {
            break;
        }
    }
    assert_eq!(world.export().await[0]["reason"], "timeout");
    assert_eq!(world.discord.shows(&board, "ran out of time").await.winner(), Some(BOB));
}

#[tokio::test]
async fn a_silent_socket_forfeits_nobody_and_its_time_is_given_back() {
    let silence = async |clock: i64| {
        let mut world =
            World::over_tls().await.started_with(&[("TTT_TURN_SECONDS", &clock.to_string())]).await;
        let [alice, bob, _] = world.people();
        let mut time = FairTime::from_now(clock);
        play(&alice, &bob, "b2 a1").await;

        world.discord.gateway_network().fall_silent();
        time.excuse(world.bot().logs("its socket fell silent")).await;
        // That much is noticed with no wait for one of serenity's own heartbeats.
        assert_eq!(world.discord.read(|state| state.gateway.heartbeats), 0);
        world.bot().logs_times("shard 0 is listening", 2).await;
        time.check(&alice).await;
        world.stop().await;
        world.start().await;
        time.check(&alice).await;
    };
    tokio::join!(silence(60), silence(86_400));
}

#[tokio::test]
async fn a_silence_that_ends_in_a_crash_forfeits_nobody() {
    let mut world = World::running().await;
    let [alice, bob, _] = world.people();
    let mut time = FairTime::from_now(300);
    world.play_and_idle(&alice, &bob, "b2 a1", 2).await;

    world.discord.change(|state| state.gateway.upset(Upset::Silence));
    time.excuse(outlast_three_seconds()).await;
    world.bot().kill().await;
    world.shorten_turns(400, 300).await;
    world.start().await;
    time.check(&alice).await;
}

#[tokio::test]
#[ignore = "needs TTT_TEST_FAKETIME, the path of libfaketimeMT.so.1"]
async fn the_systems_date_never_changes_the_time_that_a_turn_has_used() {
    let mut world = World::with(&[("TTT_TURN_SECONDS", "600")]).await;
    let [alice, bob, _] = world.people();
    play(&alice, &bob, "b2 a1").await;
    let used = "SELECT COALESCE(MAX(elapsed - turn_began_at), 0) FROM matches JOIN stopwatches ON stopwatches.id = stopwatch \
                WHERE channel = 400";
    // Each process must leave the turn a little older than it found it.
    let mut so_far = 0;
    for shift in ["-12", "+3d", "-400d", "+0"] {
        while world.database.number(used).await < so_far + 3000 {
            outlast_three_seconds().await;
        }
        world.bot().kill().await;
        so_far = world.database.number(used).await;
        let time = FairTime::from_now(599 - so_far / 1000);
        world.shift_date(shift);
        world.start().await;
        if shift != "+0" {
            world.bot().logs("Set this machine's clock").await;
        }
        let left = time.check(&alice).await;
        assert!(left < 600, "{left} s after {so_far} ms");
    }
}

#[tokio::test]
#[ignore = "needs TTT_TEST_FAKETIME, the path of libfaketimeMT.so.1"]
async fn a_game_begun_under_a_slow_date_is_not_charged_for_the_time_before() {
    let mut world = World::with(&[("TTT_TURN_SECONDS", "600")]).await;
    let [alice, bob, _] = world.people();
    play(&alice.in_channel(401), &bob.in_channel(401), "b2").await;
    for _ in 0..4 {
        outlast_three_seconds().await;
    }
    world.bot().kill().await;
    world.shift_date("-12");
    world.start().await;
    let time = FairTime::from_now(599);
    play(&alice, &bob, "b2 a1").await;
    world.stop().await;

    world.start().await;
    world.bot().logs("behind Discord's").await;
    time.check(&alice).await;
    world.shift_date("+1d");
    outlast_three_seconds().await;
    alice.types("/ttt move cell:c3").await.says("<@202> to move");
}

#[tokio::test]
async fn a_turn_keeps_its_time_when_the_number_of_shards_changes() {
    let mut world = World::with(&[("TTT_TURN_SECONDS", "600")]).await;
    let [alice, bob, _] = world.people().map(|person| Person { guild: Some(5 << 22), ..person });
    let time = FairTime::from_now(400);
    play(&alice, &bob, "b2 a1").await;
    world.stop().await;
    world.database.execute("UPDATE stopwatches SET elapsed = elapsed + 200000").await;

    for shards in ["1/2", "2/3", "all"] {
        world.set("TTT_SHARDS", shards);
        world.start().await;
        let left = time.check(&alice).await;
        assert!(left < 450, "{left} s are left on {shards}");
        world.stop().await;
    }
}

#[tokio::test]
async fn a_shard_that_cannot_connect_stops_no_clocks_but_its_own() {
    let world = World::over_tls().await;
    world.discord.change(|state| state.shards = 2);
    let mut world = world.started_with(&[]).await;
    world.bot().logs("shard 1 is listening").await;
    let [alice, bob, _] = world.people();
    let [carol, dave] =
        [203, 204].map(|id| Person { guild: Some(1 << 22), channel: 401, ..world.discord.person(id) });
    let mut time = FairTime::from_now(300);
    play(&carol, &dave, "b2 a1").await;

    world.discord.change(|state| {
        state.gateway.refused_shards.insert(1, None);
        state.gateway.upset(Upset::Invalidate);
    });
    world.bot().logs_times("shard 0 is listening", 2).await;
    assert_eq!(play(&alice, &bob, X_WINS).await.winner(), Some(ALICE));
    let idle = world.play_and_idle(&alice, &bob, "b2 a1", 3).await;
    time.excuse(world.discord.shows(&idle, "ran out of time")).await;

    world.discord.change(|state| state.gateway.refused_shards.clear());
    world.bot().logs_times("shard 1 is listening", 2).await;
    time.check(&carol).await;
}

#[tokio::test]
async fn a_small_board_that_was_picked_but_never_shown_costs_no_time() {
    let mut world = World::running().await;
    let [alice, bob, _] = world.people();
    let board = begin(&alice, &bob, "ultimate").await;
    outlast_three_seconds().await;

    world.discord.change(|state| {
        state.faults.plan(Route::Callback, Fault::RateLimit(std::time::Duration::from_secs(10)));
    });
    let time = FairTime::from_now(300);
    alice.send_press(&board, "⏺️");
    world.bot().logs("could not answer").await;
    time.check(&alice).await;
}

/// Returns when another bot's three-second challenge has expired.
async fn outlast_three_seconds() {
    let other = World::with(&[("TTT_CHALLENGE_SECONDS", "3")]).await;
    let challenge = other.discord.person(ALICE).types("/ttt start").await;
    other.discord.shows(&challenge, "expired").await;
}
