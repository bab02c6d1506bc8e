//! How soon the bot recovers from a failing network, over TLS and with Discord's usual heartbeat.
//! The scenarios mostly wait, so they run side by side, each with a bot of its own.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use tokio::time::{sleep, timeout};

use crate::fake::{Fault, Message, Route, State, Upset};
use crate::harness::{ALICE, World, play, take_turns};
use crate::meter;

#[derive(Clone, Copy, Debug)]
enum Trouble {
    /// The socket is reset, and dials are refused for this long.
    Down(Duration),
    /// Half a second of that, beside a second shard whose identifies are never answered.
    DownBesideADeadShard,
    Closed(Upset),
    /// The socket is reset, and the redial is accepted and hangs.
    HungRedial,
    Silent,
}

pub async fn run() {
    let troubles = [
        Trouble::Down(Duration::from_millis(500)),
        Trouble::Down(Duration::from_mins(2)),
        Trouble::DownBesideADeadShard,
        Trouble::Closed(Upset::CloseWithNoCode),
        Trouble::Closed(Upset::Close(4003)),
        Trouble::Closed(Upset::Invalidate),
        Trouble::HungRedial,
        Trouble::Silent,
    ];
    tokio::join!(
        join_all(troubles.map(gateway)),
        sigterm(),
        rest_outage(),
        crowded_channel(),
        restarts(),
        ban(),
        time_outs(),
        late_edit(),
        silence_on_a_slow_clock(),
    );
}

async fn gateway(trouble: Trouble) {
    let world = World::over_tls().await;
    if let Trouble::DownBesideADeadShard = trouble {
        world.discord.change(|state| (state.shards, state.gateway.refused_shards) = (2, [(1, None)].into()));
    }
    let mut world = world.started_with(&[("TTT_STATUS_ADDR", "127.0.0.1:0")]).await;
    let ([alice, bob, _], network) = (world.people(), world.discord.gateway_network().clone());
    // So that the other scenarios have started, and the last identify is five seconds back.
    sleep(Duration::from_secs(6)).await;
    let board = play(&alice, &bob, "a1 a2").await;

    let cpu = meter::cpu(world.bot());
    match trouble {
        Trouble::Down(_) | Trouble::DownBesideADeadShard => network.go_down().await,
        Trouble::Closed(upset) => world.discord.change(|state| state.gateway.upset(upset)),
        Trouble::HungRedial => network.hang_dials(),
        Trouble::Silent => network.fall_silent(),
    }
    match trouble {
        Trouble::Down(time) => sleep(time).await,
        Trouble::DownBesideADeadShard | Trouble::HungRedial => sleep(Duration::from_millis(500)).await,
        Trouble::Closed(_) | Trouble::Silent => {}
    }
    network.come_back();

    let (back, mut slowest_health) = (Instant::now(), Duration::ZERO);
    while timeout(Duration::from_millis(200), alice.send_command("/ttt help").answer).await.is_err() {
        let asked = Instant::now();
        world.status("/healthz").await;
        slowest_health = slowest_health.max(asked.elapsed());
    }
    let (heard, cpu) = (back.elapsed(), meter::cpu(world.bot()).saturating_sub(cpu));
    assert_eq!(take_turns(&alice, &bob, board, "b1 b2 c1").await.winner(), Some(ALICE));
    println!(
        "{trouble:?}: heard after {heard:.1?}, with {cpu:.2?} of CPU; slowest /healthz {slowest_health:.0?}"
    );
}

async fn silence_on_a_slow_clock() {
    let mut world = World::over_tls().await.started_with(&[("TTT_TURN_SECONDS", "86400")]).await;
    let [alice, bob, _] = world.people();
    play(&alice, &bob, "a1 a2").await;
    sleep(Duration::from_secs(30)).await;
    let heartbeats = world.discord.read(|state| state.gateway.heartbeats);
    // The worst moment is just after an answer.
    world.discord.until_true("a heartbeat", |state| state.gateway.heartbeats > heartbeats).await;
    sleep(Duration::from_millis(20)).await;
    world.discord.gateway_network().fall_silent();
    let began = Instant::now();
    world.bot().logs("fell silent").await;
    println!("a silence at the worst moment of a one-day clock: noticed after {:.1?}", began.elapsed());
}

async fn time_outs() {
    let world = World::over_tls().await.started_with(&[("TTT_TURN_SECONDS", "7")]).await;
    let ([alice, bob, _], mut delays) = (world.people(), Vec::new());
    sleep(Duration::from_secs(10)).await;
    let (began, heartbeats) = (Instant::now(), world.discord.read(|state| state.gateway.heartbeats));
    for _ in 0..20 {
        let board = play(&alice, &bob, "b2 a1").await;
        let result = world.discord.shows(&board, "ran out of time").await;
        delays.push(
            (result.written.unwrap() - board.written.unwrap()).checked_sub(Duration::from_secs(7)).unwrap(),
        );
    }
    delays.sort();
    let heartbeats = world.discord.read(|state| state.gateway.heartbeats) - heartbeats;
    println!(
        "20 time-outs on a quiet shard: shown after {:.0?}, at worst {:.0?}; {heartbeats} heartbeats in {:.0?}",
        delays[10],
        delays[19],
        began.elapsed()
    );
}

async fn late_edit() {
    let world = World::over_tls().await.started_with(&[]).await;
    let [alice, bob, _] = world.people();
    let board = play(&alice, &bob, "b2").await;
    world.discord.change(|state| state.faults.plan_slow_edit(Duration::from_secs(7)));
    bob.send_press(&board, "a1");
    alice.presses(&world.discord.shows(&board, "`a1`").await, "c3").await;
    let stale = world.discord.shows(&board, "<@201> to move").await.written.unwrap();
    world.discord.shows(&board, "<@202> to move").await;
    println!("an edit that lands over a newer board: right again after {:.1?}", stale.elapsed());
}

async fn sigterm() {
    let mut world = World::over_tls().await.started_with(&[]).await;
    sleep(Duration::from_secs(20)).await;
    world.discord.gateway_network().go_down().await;
    world.bot().logs("disconnected").await;
    let asked = Instant::now();
    world.stop().await;
    print!("SIGTERM with the gateway down: {:.2?}", asked.elapsed());

    world.discord.gateway_network().come_back();
    world.start().await;
    world.discord.change(|state| state.gateway.upset(Upset::CloseWithNoCode));
    sleep(Duration::from_millis(500)).await;
    let asked = Instant::now();
    world.stop().await;
    println!("; while serenity spins: {:.2?}", asked.elapsed());
}

async fn rest_outage() {
    let world = World::over_tls().await.started_with(&[("TTT_TURN_SECONDS", "10")]).await;
    let [alice, bob, _] = world.people();
    let board = play(&alice, &bob, "b2 a1").await;
    world.discord.rest_network().go_down().await;
    sleep(Duration::from_mins(2)).await;
    world.discord.rest_network().come_back();
    let back = Instant::now();
    world.discord.shows(&board, "ran out of time").await;
    println!("REST down for two minutes: the result {:.1?} after its return", back.elapsed());
}

async fn crowded_channel() {
    let mut world = World::over_tls().await.started_with(&[("TTT_TURN_SECONDS", "20")]).await;
    for pair in (1000..).step_by(2).take(200) {
        play(&world.discord.person(pair), &world.discord.person(pair + 1), "b2 a1").await;
    }
    world.discord.change(|state| state.rate_limits.limit_channel(400, 5, Duration::from_secs(5)));
    world.crash().await;
    let results = |state: &State| state.in_channel(400).filter_map(Message::winner).count();
    world.discord.until_true("a result", |state| results(state) > 0).await;

    let (first, [alice, bob, _]) = (Instant::now(), world.people().map(|person| person.in_channel(401)));
    let elsewhere = play(&alice, &bob, "b2 a1").await;
    let began = Instant::now();
    world.discord.change(State::expire_tokens);
    world.discord.shows(&elsewhere, "ran out of time").await;
    let turn = began.elapsed();
    for count in 1..=200 {
        world.discord.until_true("another result", |state| results(state) >= count).await;
    }
    println!(
        "200 time-outs in a channel that allows 5 requests in 5 s: all shown in {:.0?}, with {} reminders and {} 429s; \
         a 20 s turn elsewhere took {turn:.1?}",
        first.elapsed(),
        world.discord.count(Route::ChannelPost),
        world.discord.read(State::limited_requests),
    );
}

async fn restarts() {
    let mut world = World::over_tls().await.started_with(&[("TTT_TURN_SECONDS", "6")]).await;
    let [alice, bob, _] = world.people();
    sleep(Duration::from_secs(10)).await;
    let board = play(&alice, &bob, "b2 a1").await;
    let mut uptime = Duration::ZERO;
    loop {
        let started = Instant::now();
        let ended =
            timeout(Duration::from_secs(4), world.discord.shows(&board, "ran out of time")).await.is_ok();
        uptime += started.elapsed();
        if ended {
            return println!("killed every 4 s of a 6 s turn: timed out after {uptime:.1?} of uptime");
        }
        world.bot().kill().await;
        sleep(Duration::from_secs(3)).await;
        world.start().await;
    }
}

async fn ban() {
    let world = World::over_tls().await.started_with(&[]).await;
    let mut games = Vec::new();
    for channel in 500..550 {
        let [x, o] = [channel, channel + 100].map(|id| world.discord.person(id).in_channel(channel));
        games.push((play(&x, &o, "a1 a2 b1 b2").await, x));
    }
    world.discord.change(|state| state.faults.constant = Some(Fault::Ban));
    for (board, player) in &games {
        player.send_press(board, "c1");
        sleep(Duration::from_millis(400)).await;
    }
    let (requests, over) = (world.discord.read(|state| state.faults.struck), Instant::now());
    world.discord.change(|state| state.faults.constant = None);
    join_all(games.iter().map(|(board, _)| world.discord.shows(board, "🏆"))).await;
    println!(
        "a ban of 20 s with 50 clicks: {requests} requests; every result {:.1?} after its end",
        over.elapsed()
    );
}
