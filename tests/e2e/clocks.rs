//! What happens when nobody clicks. A later clock is the only timer that these tests use.

use crate::fake::{Channel, Fault, Person, Route, State, Upset};
use crate::harness::{ALICE, BOB, World, X_WINS, begin, play};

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
    let world = World::with(&[("TTT_TURN_SECONDS", "2")]).await;
    let [alice, bob, _] = world.people();
    let board = play(&alice, &bob, "b2 a1").await;

    let reminder = world.discord.until("a reminder", |state| state.public(400).get(1).cloned()).await;
    assert_eq!(reminder.says("your move").pinged, [ALICE]);
    let result = world.discord.shows(&board, "<@201> ran out of time").await;
    assert_eq!((result.winner(), result.grid().as_str()), (Some(BOB), "O...X...."));
    world.discord.until_true("the reminder to go", |state| state.public(400).len() == 1).await;
    assert_eq!(world.discord.count(Route::FollowUp), 1);
    assert_eq!(world.export().await[0]["reason"], "timeout");
}

#[tokio::test]
async fn moving_removes_the_reminder_even_after_a_restart() {
    let mut world = World::with(&[("TTT_TURN_SECONDS", "4")]).await;
    let [alice, bob, _] = world.people();
    let board = play(&alice, &bob, "b2").await;
    let reminder = world.discord.until("a reminder", |state| state.public(400).get(1).cloned()).await;
    world.stop().await;
    world.start().await;

    bob.presses(&board, "a1").await;
    world.discord.until_true("the reminder to go", |state| state.current(&reminder).is_none()).await;
}

#[tokio::test]
async fn a_game_that_barely_began_is_aborted() {
    let world = World::with(&[("TTT_TURN_SECONDS", "1")]).await;
    let [alice, bob, _] = world.people();

    let board = play(&alice, &bob, "b2").await;
    assert_eq!(world.discord.shows(&board, "aborted").await.winner(), None);
    assert!(world.export().await.is_empty());
}

#[tokio::test]
async fn time_while_the_bot_is_down_forfeits_nobody_and_clocks_run_again() {
    let mut world = World::with(&[("TTT_TURN_SECONDS", "2")]).await;
    let [alice, bob, _] = world.people();
    let board = play(&alice, &bob, "b2 a1").await;
    world.bot().kill().await;
    outlast_three_seconds().await;
    world.start().await;

    alice.presses(&board, "c3").await.says("<@202> to move");
    assert_eq!(world.discord.shows(&board, "ran out of time").await.winner(), Some(ALICE));
}

#[tokio::test]
async fn time_while_the_bot_is_suspended_forfeits_nobody() {
    let mut world = World::with(&[("TTT_TURN_SECONDS", "2")]).await;
    let [alice, bob, _] = world.people();
    let board = play(&alice, &bob, "b2 a1").await;
    world.bot().signal("STOP").await;
    outlast_three_seconds().await;
    world.bot().signal("CONT").await;

    world.discord.until_true("a reminder, not a result", |state| state.public(400).len() == 2).await;
    alice.presses(&board, "c3").await.says("<@202> to move");
}

#[tokio::test]
async fn time_while_the_bot_is_disconnected_forfeits_nobody() {
    let mut world = World::with(&[("TTT_TURN_SECONDS", "2"), ("TTT_STATUS_ADDR", "127.0.0.1:0")]).await;
    let [alice, bob, _] = world.people();
    let board = play(&alice, &bob, "b2 a1").await;

    // The pacer leaves five seconds between sessions, which is more than a turn.
    world.discord.change(|state| state.gateway.upset(Upset::Invalidate));
    world.discord.until_true("a new session", |state| state.gateway.identifies.len() == 2).await;
    alice.presses(&board, "c3").await.says("<@202> to move");
    assert_eq!(world.status("/healthz").await.0, 200);
}

#[tokio::test]
async fn a_turn_whose_board_never_arrived_forfeits_nobody() {
    let world = World::with(&[("TTT_TURN_SECONDS", "1")]).await;
    let [alice, bob, _] = world.people();
    let board = play(&alice, &bob, "b2").await;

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
    let mut world = World::with(&[("TTT_TURN_SECONDS", "1"), ("RUST_LOG", "info,ttt_bot=debug")]).await;
    let [alice, bob, _] = world.people();
    let board = play(&alice, &bob, "b2").await;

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
    let mut world = World::over_tls().await.started_with(&[("TTT_TURN_SECONDS", "6")]).await;
    let [alice, bob, _] = world.people();
    let board = play(&alice, &bob, "b2 a1").await;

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
        let board = play(&alice, &bob, "b2 a1").await;

        world.discord.gateway_network().fall_silent();
        world.bot().logs("its socket fell silent").await;
        // That much is noticed with no wait for one of serenity's own heartbeats.
        assert_eq!(world.discord.read(|state| state.gateway.heartbeats), 0);
        world.bot().logs_times("shard 0 is listening", 2).await;
        assert!(seconds_left(&alice).await >= clock - 3);
        world.stop().await;
        world.start().await;
        assert!(seconds_left(&alice).await >= clock - 5);
        alice.presses(&board, "c3").await.says("<@202> to move");
    };
    tokio::join!(silence(8), silence(30), silence(86_400));
}

#[tokio::test]
async fn a_silence_that_ends_in_a_crash_forfeits_nobody() {
    let mut world = World::with(&[("TTT_TURN_SECONDS", "3"), ("TTT_STATUS_ADDR", "127.0.0.1:0")]).await;
    let [alice, bob, _] = world.people();
    let board = play(&alice, &bob, "b2 a1").await;

    world.discord.change(|state| state.gateway.upset(Upset::Silence));
    outlast_three_seconds().await;
    world.crash().await;
    alice.presses(&board, "c3").await.says("<@202> to move");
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
        so_far = world.database.number(used).await;
        world.bot().kill().await;
        world.shift_date(shift);
        world.start().await;
        if shift != "+0" {
            world.bot().logs("Set this machine's clock").await;
        }
        let left = seconds_left(&alice).await;
        assert!((596 - so_far / 1000..=601 - so_far / 1000).contains(&left), "{left} s after {so_far} ms");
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
    world.set("TTT_TURN_SECONDS", "8");
    world.start().await;
    let board = play(&alice, &bob, "b2 a1").await;
    world.stop().await;

    world.start().await;
    world.bot().logs("behind Discord's").await;
    assert!(seconds_left(&alice).await >= 6);
    world.shift_date("+1d");
    outlast_three_seconds().await;
    alice.presses(&board, "c3").await.says("<@202> to move");
}

#[tokio::test]
async fn a_turn_keeps_its_time_when_the_number_of_shards_changes() {
    let mut world = World::with(&[("TTT_TURN_SECONDS", "600")]).await;
    let [alice, bob, _] = world.people().map(|person| Person { guild: Some(5 << 22), ..person });
    play(&alice, &bob, "b2 a1").await;
    world.stop().await;
    world.database.execute("UPDATE stopwatches SET elapsed = elapsed + 200000").await;

    for shards in ["1/2", "2/3", "all"] {
        world.set("TTT_SHARDS", shards);
        world.start().await;
        let left = seconds_left(&alice).await;
        assert!((390..=401).contains(&left), "{left} s are left on {shards}");
        world.stop().await;
    }
}

#[tokio::test]
async fn a_shard_that_cannot_connect_stops_no_clocks_but_its_own() {
    let world = World::over_tls().await;
    world.discord.change(|state| state.shards = 2);
    let mut world = world.started_with(&[("TTT_TURN_SECONDS", "3")]).await;
    world.bot().logs("shard 1 is listening").await;
    let [alice, bob, _] = world.people();
    let [carol, dave] =
        [203, 204].map(|id| Person { guild: Some(1 << 22), channel: 401, ..world.discord.person(id) });
    let stranded = play(&carol, &dave, "b2 a1").await;

    world.discord.change(|state| {
        state.gateway.refused_shards.insert(1, None);
        state.gateway.upset(Upset::Invalidate);
    });
    world.bot().logs_times("shard 0 is listening", 2).await;
    assert_eq!(play(&alice, &bob, X_WINS).await.winner(), Some(ALICE));
    world.discord.shows(&play(&alice, &bob, "b2 a1").await, "ran out of time").await;

    world.discord.change(|state| state.gateway.refused_shards.clear());
    world.bot().logs_times("shard 1 is listening", 2).await;
    carol.presses(&stranded, "c3").await.says("<@204> to move");
}

#[tokio::test]
async fn a_small_board_that_was_picked_but_never_shown_costs_no_time() {
    let mut world = World::with(&[("TTT_TURN_SECONDS", "60")]).await;
    let [alice, bob, _] = world.people();
    let board = begin(&alice, &bob, "ultimate").await;
    outlast_three_seconds().await;

    world.discord.change(|state| {
        state.faults.plan(Route::Callback, Fault::RateLimit(std::time::Duration::from_secs(10)));
    });
    alice.send_press(&board, "⏺️");
    world.bot().logs("could not answer").await;
    assert!(seconds_left(&alice).await >= 58);
}

/// As a board that is posted now gives it.
async fn seconds_left(player: &Person) -> i64 {
    let asked = jiff::Timestamp::now().as_second();
    let board = player.types("/ttt board").await;
    board.content.split_once("<t:").unwrap().1.split_once(':').unwrap().0.parse::<i64>().unwrap() - asked
}

/// Returns when another bot's three-second challenge has expired.
async fn outlast_three_seconds() {
    let other = World::with(&[("TTT_CHALLENGE_SECONDS", "3")]).await;
    let challenge = other.discord.person(ALICE).types("/ttt start").await;
    other.discord.shows(&challenge, "expired").await;
}
