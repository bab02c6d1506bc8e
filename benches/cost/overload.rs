//! What a flood of clicks, a long quiet and a long option cost.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use tokio::time::{sleep, timeout};

use crate::fake::{DEADLINE, Fault, Upset};
use crate::harness::{ALICE, World, begin};
use crate::meter;

pub async fn run() {
    flood().await;
    long_option().await;
    quiet().await;
}

async fn flood() {
    const CLICKS: u64 = 1500;
    let mut world = World::over_tls().await;
    world.file_limit = Some(1024);
    world.start().await;
    let mut games = Vec::new();
    for channel in 1000..1000 + CLICKS {
        let [x, o] = [channel, channel + CLICKS].map(|id| world.discord.person(id).in_channel(channel));
        games.push((begin(&x, &o, "classic").await, x));
    }

    world.discord.change(|state| state.faults.constant = Some(Fault::Delay(Duration::from_millis(250))));
    let clicks = games.iter().map(|(board, x)| timeout(2 * DEADLINE, x.send_press(board, "a1").answer));
    let answers = join_all(clicks).await.into_iter().filter_map(|answer| Some(answer.ok()?.ok()?.latency));
    let waits: Vec<_> = answers.collect();
    let files = std::fs::read_dir(format!("/proc/{}/fd", world.bot().id())).unwrap().count();
    println!(
        "{CLICKS} clicks at once: {} in time, the slowest in {:.2?}; {files} files open",
        waits.len(),
        waits.iter().max().unwrap()
    );

    world.discord.change(|state| state.gateway.upset(Upset::Drop));
    let dropped = Instant::now();
    world.discord.person(ALICE).types("/ttt help").await;
    println!("the gateway then drops: heard after {:.2?}", dropped.elapsed());
}

async fn long_option() {
    const TIMES: u32 = 200;
    let mut world = World::running().await;
    let [alice, bob, _] = world.people();
    begin(&alice, &bob, "classic").await;
    let before = meter::cpu(world.bot());
    for _ in 0..TIMES {
        alice.types(&format!("/ttt move cell:{}", "\u{fdfa}".repeat(6000))).await;
    }
    println!("a cell of 6,000 U+FDFA: {:.2?} of CPU", meter::cpu(world.bot()).saturating_sub(before) / TIMES);
}

async fn quiet() {
    let world = World::over_tls().await.started_with(&[]).await;
    sleep(Duration::from_secs(95)).await;
    let dials = world.discord.rest_network().dials();
    world.discord.person(ALICE).types("/ttt help").await;
    println!(
        "a command after 95 quiet seconds: {} new connections",
        world.discord.rest_network().dials() - dials
    );
}
