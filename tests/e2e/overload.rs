//! Nothing from outside uses up the process's files or holds up its thread.

use futures_util::future::join_all;
use serde_json::json;
use tokio::io::AsyncReadExt;
use tokio::net::TcpStream;

use crate::fake::{Fault, Route, Upset};
use crate::harness::{ALICE, World, X_WINS, begin, play};

#[tokio::test]
async fn a_burst_leaves_files_for_the_gateway() {
    let mut world = World::over_tls().await;
    world.file_limit = Some(256);
    world.start().await;
    let [alice, bob, _] = world.people();

    world.discord.change(|state| state.faults.constant = Some(Fault::Hang));
    for _ in 0..400 {
        alice.send_command("/ttt help");
    }
    world.discord.until_true("many requests to hang", |state| state.faults.struck >= 64).await;
    world.discord.change(|state| state.gateway.upset(Upset::Drop));
    world.discord.until_true("a resume", |state| state.gateway.resumes == 1).await;
    world.bot().logs_times("could not answer", 400).await;
    assert!(!world.bot().log().contains("open files"));

    world.discord.change(|state| state.faults.constant = None);
    assert_eq!(play(&alice, &bob, X_WINS).await.winner(), Some(ALICE));
    assert_eq!(world.discord.read(|state| state.gateway.identifies.len()), 1);
}

#[tokio::test]
async fn idle_connections_to_the_status_pages_are_few_at_a_time_and_hung_up_on() {
    let mut world = World::new().await;
    world.file_limit = Some(96);
    let mut world = world.started_with(&[("TTT_STATUS_ADDR", "127.0.0.1:0")]).await;
    let line = world.bot().logs("serving /healthz").await;
    let address = line.rsplit("//").next().unwrap();
    let idle = join_all((0..90).map(|_| TcpStream::connect(address))).await;

    world.discord.change(|state| state.gateway.upset(Upset::Drop));
    world.discord.until_true("a resume", |state| state.gateway.resumes == 1).await;
    assert_eq!(world.status("/metrics").await.0, 200);
    for socket in idle {
        assert_eq!(socket.unwrap().read(&mut [0]).await.unwrap(), 0);
    }
}

#[tokio::test]
async fn a_connection_is_made_ready_before_anyone_needs_it() {
    let world = World::over_tls().await.started_with(&[]).await;
    let network = world.discord.rest_network();
    world
        .discord
        .until_true("start-up", |state| state.count(Route::Register) + state.count(Route::Ping) == 2)
        .await;

    network.reset();
    world.discord.until_true("another ping", |state| state.count(Route::Ping) == 2).await;
    // Another bot's start-up is time enough for the ping's answer to arrive.
    World::running().await;
    let dials = network.dials();
    world.discord.person(ALICE).types("/ttt help").await;
    assert_eq!(network.dials(), dials);
}

/// The fake takes a text option that is registered with no length as an offence.
#[tokio::test]
async fn a_text_past_its_length_is_refused_by_that_length() {
    let world = World::running().await;
    let [alice, bob, _] = world.people();
    begin(&alice, &bob, "classic").await;

    let (long, longest) = ("\u{fdfa}".repeat(6000), format!("a1{}", "！".repeat(98)));
    for (command, option) in [
        ("/ttt move", "cell"),
        ("/ttt start", "mode"),
        ("/ttt-settings", "x_mark"),
        ("/ttt-settings", "language"),
    ] {
        let refusal = alice.types(&format!("{command} {option}:{long}")).await;
        refusal.privately_says(&format!("`{option}` is too long")).says("100 characters");
    }
    assert!(alice.suggestions(&format!("{longest}！")).await.is_empty());
    alice.types(&format!("/ttt move cell:{longest}！")).await.privately_says("too long");
    assert_eq!(alice.suggestions(&longest).await, ["a1"]);
    assert_eq!(alice.types(&format!("/ttt move cell:{longest}")).await.grid(), "X........");
}

#[tokio::test]
async fn a_log_that_nobody_reads_holds_up_neither_play_nor_a_shutdown() {
    let mut world = World::running().await;
    let [alice, bob, _] = world.people();
    let paused = world.bot().pause_log().await;

    // Each costs a line, and together they are more than the pipe and the bot will hold.
    world.discord.change(|state| (0..6000).for_each(|_| state.gateway.dispatch(None, &json!({}))));
    alice.types("/ttt help").await;
    world.discord.change(|state| state.gateway.upset(Upset::Invalidate));
    world.discord.until_sessions(2).await;
    assert_eq!(play(&alice, &bob, X_WINS).await.winner(), Some(ALICE));
    world.bot().signal("TERM").await;
    assert!(world.bot().ends().await.success());
    drop(paused);
    world.bot().exit().await;
    assert!(!world.bot().log().contains("shutting down"), "the log was never full");
}
