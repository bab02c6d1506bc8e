//! Losing the connection, and leaving.

use std::time::Duration;

use crate::fake::{Fault, Route, Upset};
use crate::harness::{World, begin};

#[tokio::test]
async fn a_dropped_gateway_resumes_and_plays_what_it_missed() {
    let mut world = World::with(&[("TTT_STATUS_ADDR", "127.0.0.1:0")]).await;
    let [alice, bob, _] = world.people();
    let mut board = begin(&alice, &bob, "classic").await;

    for (upset, player, cell) in
        [(Upset::Drop, &alice, "a1"), (Upset::Reconnect, &bob, "b1"), (Upset::Close(4000), &alice, "c1")]
    {
        world.discord.change(|state| state.gateway.upset(upset));
        board = player.presses(&board, cell).await;
    }
    assert_eq!(board.grid(), "XOX......");
    world.discord.read(|state| assert_eq!((state.gateway.resumes, state.gateway.identifies.len()), (3, 1)));
    alice.types("/ttt help").await;
    assert_eq!(world.status("/healthz").await.0, 200);
}

#[tokio::test]
async fn a_lost_session_is_replaced_without_registering_again() {
    let lose = async |upset| {
        let mut world = World::running().await;
        world.bot().logs("commands registered").await;
        let [alice, bob, _] = world.people();
        let board = begin(&alice, &bob, "classic").await;

        world.discord.change(|state| state.gateway.upset(upset));
        world.discord.until_true("a new session", |state| state.gateway.identifies.len() == 2).await;
        assert_eq!(alice.presses(&board, "a1").await.grid(), "X........");
        assert_eq!(world.discord.count(Route::Register), 1);
        world.bot().log()
    };
    let (.., stuck) =
        tokio::join!(lose(Upset::Invalidate), lose(Upset::Close(4009)), lose(Upset::Close(4003)));
    assert!(stuck.contains("closed with 4003"), "{stuck}");
}

#[tokio::test]
async fn a_fatal_close_code_ends_the_process_with_its_cause() {
    let cures = [
        (4004, "DISCORD_TOKEN"),
        (4010, "TTT_SHARDS"),
        (4011, "TTT_SHARDS"),
        (4012, "version"),
        (4013, "intents"),
        (4014, "intents"),
    ];
    for (code, cure) in cures {
        let mut world = World::running().await;
        world.discord.change(|state| state.gateway.upset(Upset::Close(code)));
        let while_running = world.bot().failure().await;

        world.discord.change(|state| state.gateway.refuse_identify = Some(code));
        for log in [while_running, world.spawn().failure().await] {
            let last = log.lines().last().unwrap();
            assert!(last.contains(&code.to_string()) && last.contains(cure), "{log}");
        }
        assert_eq!(world.discord.read(|state| state.gateway.identifies.len()), 2);
    }
}

#[tokio::test]
async fn a_network_that_is_down_at_first_is_waited_for() {
    let mut world = World::new().await;
    world.discord.change(|state| (0..2).for_each(|_| state.faults.plan(Route::Login, Fault::ServerError)));

    world.start().await;
    assert_eq!(world.bot().log().matches("trying again").count(), 2);
}

#[tokio::test]
async fn a_signal_lets_replies_in_flight_finish() {
    for signal in ["TERM", "INT"] {
        let mut world = World::running().await;
        let [alice, bob, _] = world.people();
        let board = begin(&alice, &bob, "classic").await;

        world
            .discord
            .change(|state| state.faults.plan(Route::Callback, Fault::RateLimit(Duration::from_secs(1))));
        let click = alice.send_press(&board, "a1");
        world.discord.until_true("the reply to be put off", |state| state.faults.struck == 1).await;
        world.bot().signal(signal).await;
        assert!(world.bot().exit().await.success());
        assert_eq!(click.reply().await.grid(), "X........");
    }
}

#[tokio::test]
async fn a_signal_ends_a_bot_that_is_not_connected() {
    let mut world = World::running().await;
    world.discord.change(|state| state.gateway.upset(Upset::Invalidate));
    world.bot().signal("TERM").await;
    assert!(world.bot().exit().await.success());

    // The port stays ours, but nothing listens on it.
    let closed = tokio::net::TcpSocket::new_v4().unwrap();
    closed.bind(([127, 0, 0, 1], 0).into()).unwrap();
    world.set("DISCORD_API_URL", &format!("http://{}", closed.local_addr().unwrap()));
    let mut bot = world.spawn();
    bot.logs("could not connect").await;
    bot.signal("INT").await;
    assert!(bot.exit().await.success());
}
