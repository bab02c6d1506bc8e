//! `check`, the status server, and several processes.

use std::collections::{HashMap, HashSet};

use sqlx::Connection;

use crate::fake::{Fault, Message, Person, Route, Upset};
use crate::harness::{Process, World, X_WINS, begin, play, take_turns};

#[tokio::test]
async fn check_reports_and_prints_the_invite_links_without_starting_a_session() {
    let mut world = World::new().await;
    let output = world.run(&["check"]).await;
    let report = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success());
    for part in [
        "database: ok",
        "token: ok",
        "/ttt is not registered",
        "gateway: ok",
        "client_id=100&scope=bot",
        "integration_type=1",
    ] {
        assert!(report.contains(part), "{report}");
    }
    world
        .discord
        .read(|state| assert!(state.gateway.identifies.is_empty() && state.application.commands.is_empty()));

    world.start().await;
    world.bot().logs("commands registered").await;
    assert!(String::from_utf8(world.run(&["check"]).await.stdout).unwrap().contains("/ttt is registered"));

    world.set("DISCORD_TOKEN", "revoked");
    assert!(world.fails(&["check"]).await.contains("rejected DISCORD_TOKEN"));
}

#[tokio::test]
async fn health_and_metrics_tell_how_things_stand() {
    let mut world = World::with(&[("TTT_STATUS_ADDR", "127.0.0.1:0")]).await;
    let [alice, bob, carol] = world.people();
    world.discord.change(|state| state.faults.plan(Route::Callback, Fault::ServerError));
    play(&alice, &bob, X_WINS).await;
    begin(&alice, &bob, "big").await;
    carol.types("/ttt start").await;

    assert_eq!(world.status("/healthz").await, (200, "gateway: ok\ndatabase: ok\n".into()));
    let (_, metrics) = world.status("/metrics").await;
    let serving = world.bot().logs("serving /healthz").await;
    world.set("TTT_STATUS_ADDR", &format!("0.0.0.0:{}", serving.rsplit(':').next().unwrap()));
    assert_eq!(world.succeeds(&["health"]).await, "gateway: ok\ndatabase: ok\n");
    for line in [
        "ttt_interactions_total{kind=\"button\"} 7\n",
        "ttt_interactions_total{kind=\"command\"} 3\n",
        "ttt_interaction_seconds_bucket{le=\"3.0\"}",
        "ttt_discord_errors_total{kind=\"uncertain\"} 1\n",
        "ttt_live_games 1\n",
        "ttt_open_challenges 1\n",
    ] {
        assert!(metrics.contains(line), "{line} is not in:\n{metrics}");
    }

    world.discord.change(|state| state.gateway.upset(Upset::Close(4009)));
    world.bot().logs("shard 0 is disconnected").await;
    assert_eq!(world.status("/healthz").await, (503, "gateway: down\ndatabase: ok\n".into()));
    let lock = world.database.lock().await;
    assert!(world.fails(&["health"]).await.contains("not healthy"));
    lock.close().await.unwrap();
    world.stop().await;
    assert!(world.fails(&["health"]).await.contains("no bot answers at 127.0.0.1:"));
}

async fn start_shards(world: &mut World, ranges: &[&str]) -> Vec<Process> {
    let mut bots = Vec::new();
    for range in ranges {
        world.set("TTT_SHARDS", range);
        bots.push(world.spawn());
        bots.last_mut().unwrap().logs("Add the bot").await;
    }
    bots
}

#[tokio::test]
async fn processes_split_the_shards_and_can_be_split_anew_in_mid_game() {
    let mut world = World::new().await;
    world.discord.change(|state| state.history = Some(HashMap::new()));
    let mut bots = start_shards(&mut world, &["0/2", "1/2"]).await;
    // Between them, these six servers make every move from two shards to three.
    let pairs = (6..12)
        .map(|n| world.people().map(|person| Person { guild: Some(n << 22), channel: 500 + n, ..person }));
    let mut games = Vec::new();
    for [alice, bob, _] in pairs.collect::<Vec<_>>() {
        games.push((play(&alice, &bob, "a1 a2").await, alice, bob));
    }
    assert_eq!(world.discord.count(Route::Register), 1);

    for bot in &mut bots {
        bot.kill().await;
    }
    for channel in 509..512 {
        world.shorten_turns(channel, 12).await;
    }
    // Shard 1 twice, as in a rolling restart: both processes run its clocks.
    let mut bots = start_shards(&mut world, &["0/3", "1/3", "1/3", "2/3"]).await;
    let (played_on, left_idle) = games.split_at(3);
    for (board, alice, bob) in played_on {
        assert_eq!(take_turns(alice, bob, board.clone(), "b1 b2 c1").await.winner(), Some(alice.id));
    }
    for (board, _, bob) in left_idle {
        assert_eq!(world.discord.shows(board, "ran out of time").await.winner(), Some(bob.id));
    }
    for bot in &mut bots {
        bot.stop().await;
    }
    let reminders = |(board, ..): &(Message, Person, Person)| {
        let history = world.discord.read(|state| state.history.as_ref().unwrap()[&board.channel].clone());
        let reminders = history.iter().filter(|message| message.content.contains('⏰'));
        reminders.map(|reminder| reminder.id).collect::<HashSet<_>>().len()
    };
    assert_eq!(left_idle.iter().map(reminders).collect::<Vec<_>>(), [1; 3]);
    // After a slow restart, the games that are played on have been reminded too.
    assert_eq!(
        world.discord.count(Route::ChannelPost) + world.discord.count(Route::FollowUp),
        games.iter().map(reminders).sum::<usize>(),
        "a reminder was sent twice"
    );
    assert_eq!(world.export().await.len(), 6);
    assert_eq!(world.database.number("SELECT CAST(SUM(wins + losses) AS BIGINT) FROM records").await, 12);
}

#[tokio::test]
async fn by_default_one_process_takes_every_shard_that_discord_advises() {
    let mut world = World::new().await;
    world.discord.change(|state| state.shards = 2);
    world.start().await;

    world.discord.until_true("both shards", |state| state.gateway.connected() == 2).await;
    Person { guild: Some(1 << 22), ..world.discord.person(201) }.types("/ttt help").await.says("Commands");
}
