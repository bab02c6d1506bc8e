//! 100,000 live games: memory, a restart, the cost of a move, and a minute at full speed.

use std::time::{Duration, Instant};

use crate::fake::DEADLINE;
use crate::harness::World;
use crate::meter;
use crate::table::{Table, advance};

const SAMPLE: u32 = 10_000;
const RATE: u32 = 2000;

pub async fn run() {
    let mut world = World::with(&[("TTT_TURN_SECONDS", "3600")]).await;
    let mut tables: Vec<Table> = Vec::new();
    for size in [10_000, 100_000] {
        let old = tables.len();
        tables.extend((old as u64..size).map(|number| Table::new(&world.discord, number)));
        for batch in tables[old..].chunks_mut(1000) {
            // The challenge, its acceptance and a first move.
            for _ in 0..3 {
                advance(batch).await;
            }
        }
        println!("{size} live games: {:.1} MB", meter::memory(world.bot()));

        world.bot().kill().await;
        let killed = Instant::now();
        world.start().await;
        println!("  restart: {:.2?}, then {:.1} MB", killed.elapsed(), meter::memory(world.bot()));

        let before = meter::cpu(world.bot());
        let sample = tables.len() - SAMPLE as usize;
        advance(&mut tables[sample..]).await;
        println!("  CPU per move: {:.0?}", meter::cpu(world.bot()).saturating_sub(before) / SAMPLE);
    }
    sustain(&mut world, &mut tables).await;
    release().await;
}

/// Sends by the clock, however slow the answers are.
async fn sustain(world: &mut World, tables: &mut [Table]) {
    let (started, mut sent) = (tokio::time::Instant::now(), Vec::new());
    // 30,000 games, from their second move to their result.
    let tables = &mut tables[SAMPLE as usize..][..30_000];
    let mut latencies = Vec::new();
    for number in 0..60 * RATE {
        tokio::time::sleep_until(started + Duration::from_secs(1) * number / RATE).await;
        let (index, lap_done) = (number as usize % tables.len(), number as usize >= tables.len());
        if lap_done {
            let answer = collect(&mut sent[index]).await;
            latencies.push(answer.latency);
            tables[index].board = answer.message.unwrap();
            sent[index] = Some(tables[index].send_next().answer);
        } else {
            sent.push(Some(tables[index].send_next().answer));
        }
    }
    let elapsed = started.elapsed();
    for pending in &mut sent {
        let answer = collect(pending).await;
        assert!(answer.message.unwrap().is_over());
        latencies.push(answer.latency);
    }
    let late = world.discord.read(|state| state.late);
    println!(
        "{RATE} a second for {elapsed:.1?}: {}, {late} late, {:.1} MB",
        meter::spread(latencies),
        meter::memory(world.bot())
    );
}

async fn collect(
    pending: &mut Option<tokio::sync::oneshot::Receiver<crate::fake::Answer>>,
) -> crate::fake::Answer {
    tokio::time::timeout(DEADLINE, pending.take().unwrap()).await.expect("an answer in time").unwrap()
}

/// Whether memory keeps growing as games come and go.
async fn release() {
    let mut world = World::running().await;
    print!("idle {:.1} MB; after each wave of 5,000 games has ended:", meter::memory(world.bot()));
    for wave in 0..6 {
        let mut tables: Vec<_> =
            (0..5000).map(|number| Table::new(&world.discord, 5000 * wave + number)).collect();
        for _ in 0..crate::table::STEPS {
            advance(&mut tables).await;
        }
        // Long enough for the bot's tidying to come round.
        tokio::time::sleep(Duration::from_secs(11)).await;
        print!(" {:.1}", meter::memory(world.bot()));
    }
    println!();
}
