//! Heavy loads: 100,000 live games, a minute at full speed, and thousands of results at once.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use tokio::task::JoinSet;

use crate::fake::DEADLINE;
use crate::harness::World;
use crate::meter;
use crate::table::{STEPS, Table, advance};

const SAMPLE: u32 = 10_000;
const RATE: u32 = 2000;
/// Few enough for each game's reminder to be a follow-up. On one server they would queue for 40 minutes.
const GAMES_ON_A_SERVER: u64 = 20;

pub async fn run() {
    let mut world = World::with(&[("TTT_TURN_SECONDS", "3600")]).await;
    let mut tables: Vec<Table> = Vec::new();
    for size in [10_000, 100_000] {
        let old = tables.len();
        let table = |number| Table::new(&world.discord, number).on_server(1000 + number / GAMES_ON_A_SERVER);
        tables.extend((old as u64..size).map(table));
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
    sustain(&world).await;
}

pub async fn rate() {
    sustain(&World::running().await).await;
}

/// Whole games beside any that are already live, in their natural mix of challenges, moves and results.
/// It never waits for an answer: when no game is ready, it starts another. A wait counts from when
/// the interaction was due, even if this program was late to send it.
async fn sustain(world: &World) {
    let (started, mut numbers) = (tokio::time::Instant::now(), 100_000..);
    let (mut sent, mut ready, mut tally) = (JoinSet::new(), VecDeque::new(), Tally::default());
    for number in 0..60 * RATE {
        let due = started + Duration::from_secs(1) * number / RATE;
        tokio::time::sleep_until(due).await;
        while let Some(answered) = sent.try_join_next() {
            ready.extend(tally.note(answered.unwrap()));
        }
        // One in seven starts a game, and the others go to whichever has waited longest.
        let next = if (number as usize).is_multiple_of(STEPS) { None } else { ready.pop_front() };
        let table = next.unwrap_or_else(|| Table::new(&world.discord, numbers.next().unwrap()));
        sent.spawn(step(table, due.elapsed()));
    }
    let elapsed = started.elapsed();
    tally.report(&format!("{RATE} a second for {elapsed:.1?}"), sent, world).await;
}

/// 3,000 games whose winning clicks are all sent in one instant.
pub async fn burst() {
    let world = World::running().await;
    let mut tables: Vec<_> = (0..3000).map(|number| Table::new(&world.discord, number)).collect();
    for _ in 1..STEPS {
        advance(&mut tables).await;
    }
    let sent = tables.into_iter().map(|table| step(table, Duration::ZERO)).collect();
    Tally::default().report("3,000 results at once", sent, &world).await;
    assert_eq!(world.database.number("SELECT COUNT(*) FROM matches WHERE state = 'line'").await, 3000);
}

/// Sends at once, and yields the first answer and its wait, unless there is none in time.
fn step(mut table: Table, lag: Duration) -> impl Future<Output = Option<Step>> {
    let pending = table.send_next();
    async move {
        let answer = tokio::time::timeout(2 * DEADLINE, pending.answer).await.ok()?.unwrap();
        table.board = answer.message.unwrap();
        Some(Step { table, wait: lag + answer.latency, was_deferred: matches!(answer.callback, 5 | 6) })
    }
}

struct Step {
    table: Table,
    wait: Duration,
    was_deferred: bool,
}

#[derive(Default)]
struct Tally {
    waits: Vec<Duration>,
    late: u32,
    deferred: u32,
}

impl Tally {
    /// Returns the table if its game goes on.
    fn note(&mut self, step: Option<Step>) -> Option<Table> {
        self.late += u32::from(step.is_none());
        let Step { table, wait, was_deferred } = step?;
        self.waits.push(wait);
        self.deferred += u32::from(was_deferred);
        (!was_deferred && !table.board.private && !table.board.is_over()).then_some(table)
    }

    async fn report(mut self, load: &str, sent: JoinSet<Option<Step>>, world: &World) {
        for step in sent.join_all().await {
            self.note(step);
        }
        if self.deferred > 0 {
            // Long enough for the bot to finish them or give up.
            tokio::time::sleep(Duration::from_secs(15)).await;
        }
        let refused =
            world.discord.read(|state| state.all_messages().filter(|message| message.private).count());
        let Self { waits, late, deferred } = self;
        println!("{load}: {}; {late} late, {deferred} deferred, {refused} refused", meter::spread(waits));
    }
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
