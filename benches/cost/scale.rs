//! 100,000 live games: memory, a restart, the cost of a move, and a minute at full speed.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crate::fake::Pending;
use crate::harness::World;
use crate::meter;
use crate::table::{STEPS, Table, advance};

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
    sustain(&mut world).await;
}

/// Whole games beside those already live, in their natural mix of challenges, moves and results.
/// It sends by the clock, however slow the answers are.
async fn sustain(world: &mut World) {
    let (started, mut numbers) = (tokio::time::Instant::now(), 100_000..);
    let mut waiting = VecDeque::new();
    let (mut latencies, mut refused) = (Vec::new(), 0);
    for number in 0..60 * RATE {
        tokio::time::sleep_until(started + Duration::from_secs(1) * number / RATE).await;
        // The games in hand grow by one in seven at first, so that they are evenly far along.
        let grows =
            waiting.len() < RATE as usize && (waiting.len() < 100 || (number as usize).is_multiple_of(STEPS));
        let oldest = if grows { None } else { waiting.pop_front() };
        let mut table = match oldest {
            Some((table, pending)) => collect(table, pending, &mut latencies, &mut refused).await,
            None => None,
        }
        .unwrap_or_else(|| Table::new(&world.discord, numbers.next().unwrap()));
        let pending = table.send_next();
        waiting.push_back((table, pending));
    }
    let elapsed = started.elapsed();
    for (table, pending) in waiting {
        collect(table, pending, &mut latencies, &mut refused).await;
    }
    let late = world.discord.read(|state| state.late);
    println!(
        "{RATE} a second for {elapsed:.1?}: {}, {late} late, {refused} refused",
        meter::spread(latencies)
    );
}

/// Returns the table if its game goes on.
async fn collect(
    mut table: Table,
    pending: Pending,
    latencies: &mut Vec<Duration>,
    refused: &mut u32,
) -> Option<Table> {
    let answer = pending.first_answer().await;
    latencies.push(answer.latency);
    table.board = answer.message.unwrap();
    *refused += u32::from(table.board.private);
    (!table.board.private && !table.board.is_over()).then_some(table)
}

/// Whether memory keeps growing as games come and go.
pub async fn release() {
    let mut world = World::running().await;
    print!("idle {:.1} MB; after each wave of 5,000 games has ended:", meter::memory(world.bot()));
    for wave in 0..6 {
        let mut tables: Vec<_> =
            (0..5000).map(|number| Table::new(&world.discord, 5000 * wave + number)).collect();
        for _ in 0..STEPS {
            advance(&mut tables).await;
        }
        // Long enough for the bot's tidying to come round.
        tokio::time::sleep(Duration::from_secs(11)).await;
        print!(" {:.1}", meter::memory(world.bot()));
    }
    println!();
}
