//! Whole games over `https` and `wss`, on a network that fails.

use serde_json::json;

use crate::fake::{Install, Message, OTHER_BOT, Person, Route, Upset};
use crate::harness::{ALICE, BOB, World, X_WINS, play, take_turns};

const STATUS: (&str, &str) = ("TTT_STATUS_ADDR", "127.0.0.1:0");

/// A game that Alice wins with [`finish`].
async fn half_play(world: &World) -> Message {
    let [alice, bob, _] = world.people();
    play(&alice, &bob, "a1 a2").await
}

async fn finish(world: &World, board: Message) {
    let [alice, bob, _] = world.people();
    assert_eq!(take_turns(&alice, &bob, board, "b1 b2 c1").await.winner(), Some(ALICE));
}

#[tokio::test]
async fn a_reset_socket_is_resumed() {
    let world = World::over_tls().await.started_with(&[]).await;
    let board = half_play(&world).await;

    world.discord.gateway_network().reset();
    finish(&world, board).await;
    world.discord.read(|state| assert_eq!((state.gateway.resumes, state.gateway.identifies.len()), (1, 1)));
}

#[tokio::test]
async fn refused_dials_cost_no_session_and_stall_nothing() {
    let mut world = World::over_tls().await.started_with(&[STATUS]).await;
    let board = half_play(&world).await;

    world.discord.gateway_network().go_down().await;
    world.bot().logs("cannot reach the gateway: could not connect").await;
    assert_eq!(world.status("/healthz").await, (503, "gateway: down\ndatabase: ok\n".into()));
    assert!(world.fails(&["check"]).await.contains("cannot reach the gateway"));

    world.discord.gateway_network().come_back();
    world.bot().logs_times("shard 0 is listening", 2).await;
    assert_eq!(world.status("/healthz").await.0, 200);
    finish(&world, board).await;
    assert_eq!(world.discord.read(|state| state.gateway.identifies.len()), 2);

    world.discord.gateway_network().go_down().await;
    world.stop().await;
}

#[tokio::test]
async fn a_close_with_no_code_is_followed_by_a_new_session_and_leaves_no_thread_spinning() {
    let mut world = World::over_tls().await;
    // Left alone, serenity would spin until its next heartbeat.
    world.discord.change(|state| state.gateway.heartbeat_ms = Some(3_600_000));
    world.start().await;
    let board = half_play(&world).await;

    world.discord.change(|state| state.gateway.upset(Upset::CloseWithNoCode));
    world.discord.until_sessions(2).await;
    finish(&world, board).await;
    #[cfg(target_os = "linux")]
    assert_eq!(world.bot().threads_named("shard-0"), 1);
}

#[tokio::test]
async fn a_hung_redial_is_given_up() {
    let mut world = World::over_tls().await;
    world.discord.change(|state| state.gateway.heartbeat_ms = Some(2000));
    world.start().await;
    let board = half_play(&world).await;

    world.discord.gateway_network().hang_dials();
    world.bot().logs("did not answer in time").await;
    world.discord.gateway_network().come_back();
    world.discord.until_sessions(2).await;
    finish(&world, board).await;
}

#[tokio::test]
async fn a_silent_socket_is_given_up() {
    let mut world = World::over_tls().await;
    world.discord.change(|state| state.gateway.heartbeat_ms = Some(2000));
    world.start().await;
    let board = half_play(&world).await;

    world.discord.gateway_network().fall_silent();
    world.discord.until_sessions(2).await;
    finish(&world, board).await;
}

#[tokio::test]
async fn nothing_in_a_profile_bars_anyone() {
    let world = World::over_tls().await.started_with(&[]).await;
    let hash = "0123456789abcdef0123456789abcdef";
    let profiles = [
        json!({ "avatar_decoration_data": { "asset": hash, "sku_id": null } }),
        json!({ "avatar_decoration_data": { "asset": "v2_a_decoration", "sku_id": "5" } }),
        json!({ "collectibles": { "nameplate": { "asset": "a", "sku_id": null, "label": "", "palette": "sky" } } }),
        json!({ "flags": 1_u64 << 44, "public_flags": 1_u64 << 44 }),
        json!({ "avatar": "short", "banner": 7, "joined_at": "some day", "roles": ["0"], "username": null }),
    ];
    for (profile, channel) in profiles.into_iter().zip(500..) {
        world
            .discord
            .change(|state| state.profiles = [(ALICE, profile.clone()), (OTHER_BOT, profile)].into());
        let [alice, bob, _] = world.people().map(|person| person.in_channel(channel));
        assert_eq!(play(&bob, &alice, X_WINS).await.winner(), Some(BOB));
        play(&alice, &bob, "a1 a2 b1 b2").await;
        assert_eq!(alice.suggestions("c1").await, ["c1"]);
        assert_eq!(alice.types("/ttt move cell:c1").await.winner(), Some(ALICE));

        // What the bot does use is still there.
        alice.types("/ttt start opponent:101").await.privately_says("Other bots");
        alice.types("/ttt-settings").await.privately_says("Manage Server");
        Person { is_admin: true, ..alice.clone() }
            .types("/ttt-settings")
            .await
            .privately_says("Time for a move");
        let alone =
            Person { install: Install::BotDm, guild: None, locale: "de", channel: channel + 100, ..alice };
        alone.types("/ttt start first:me").await.says("ist am Zug");
    }
}

#[tokio::test]
async fn an_entry_point_command_is_kept() {
    let mut world = World::over_tls().await;
    let launch = json!({ "id": "7", "name": "launch", "description": "Launch", "type": 4, "handler": 2 });
    world.discord.change(|state| state.application.commands.push(launch.clone()));
    world.start().await;

    world.bot().logs("commands registered").await;
    let commands = world.discord.read(|state| state.application.commands.clone());
    assert_eq!((&commands[0]["name"], commands.last()), (&json!("ttt"), Some(&launch)));
    assert_eq!(world.discord.count(Route::Register), 1);
    finish(&world, half_play(&world).await).await;
}

#[tokio::test]
async fn an_unknown_authority_is_named_on_either_connection() {
    let world = World::over_tls().await;
    let (rest, gateway) = (world.discord.rest_network(), world.discord.gateway_network());
    for (trusted, failing) in [(gateway, "cannot reach Discord"), (rest, "cannot reach the gateway")] {
        world.trust(&[trusted]);
        let line = world.spawn().logs(failing).await;
        assert!(line.contains("certificate is not trusted") && line.contains("UnknownIssuer"), "{line}");
        assert!(world.fails(&["check"]).await.contains("certificate is not trusted"));
    }
}

#[tokio::test]
async fn roots_that_cannot_be_read_are_named() {
    let mut world = World::over_tls().await.started_with(&[]).await;
    std::fs::remove_file(world.folder().join("roots.pem")).unwrap();
    world.discord.gateway_network().reset();
    world.bot().logs("root certificates cannot be read").await;
}

#[tokio::test]
async fn a_name_that_does_not_resolve_is_put_down_to_dns() {
    let mut world = World::new().await;
    // A label this long is refused by the resolver itself, which asks nobody.
    world.set("DISCORD_API_URL", &format!("http://{}.invalid", "a".repeat(64)));
    world.spawn().logs("DNS did not find the host").await;
}
