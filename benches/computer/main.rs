//! How well the computer plays, and how long it takes.
//!
//! `cargo bench --bench computer -- [levels|speed|openspiel|bitbully|review|review-speed|practice]`

mod bitbully;
mod casual;
mod openspiel;
mod python;
mod review;
mod terminal;

use std::time::{Duration, Instant};

use fastrand::Rng;
use ttt_bot::computer::{Level, choose};
use ttt_bot::game::{Cell, Finish, Game, Mark, Mode};

/// Wins, draws and losses.
type Results = [u32; 3];

fn main() {
    match std::env::args().nth(1).as_deref() {
        Some("speed") => speed(),
        Some("openspiel") => openspiel::contest(),
        Some("bitbully") => bitbully::contest(),
        Some("review") => review::against_bitbully(),
        Some("review-speed") => review::speed(),
        Some("practice") => terminal::practice(),
        _ => levels(),
    }
}

/// The first player's results, with sides alternating.
fn contest(
    mode: Mode,
    games: u32,
    mut first: impl FnMut(&Game) -> Cell,
    mut second: impl FnMut(&Game) -> Cell,
) -> Results {
    let mut results = [0; 3];
    for side in [Mark::X, Mark::O].into_iter().cycle().take(games as usize) {
        let mut game = Game::new(mode);
        while game.finish().is_none() {
            game.play(if game.turn() == side { first(&game) } else { second(&game) }).unwrap();
        }
        results[match game.finish() {
            Some(Finish::Won(winner)) if winner == side => 0,
            Some(Finish::Won(_)) => 2,
            _ => 1,
        }] += 1;
    }
    results
}

fn summary([wins, draws, losses]: Results) -> String {
    let score = (f64::from(wins) + f64::from(draws) / 2.0) / f64::from(wins + draws + losses);
    format!("{:.0}% ({wins}–{draws}–{losses})", 100.0 * score)
}

fn computer(level: Level, time: Duration) -> impl FnMut(&Game) -> Cell {
    let mut rng = Rng::with_seed(level as u64);
    move |game| choose(game, level, time, rng.u64(..)).unwrap()
}

fn levels() {
    // The least that a busy bot gives `expert`.
    let at = |level| computer(level, Duration::from_millis(10));
    println!(
        "| Mode | casual v easy | medium v easy | hard v medium | expert v hard |\n| --- | --- | --- | --- | --- |"
    );
    for &mode in Mode::ALL {
        let mut rng = Rng::with_seed(9);
        let casual = contest(mode, 200, |game| casual::choose(game, &mut rng), at(Level::Easy));
        let steps =
            [(Level::Medium, Level::Easy), (Level::Hard, Level::Medium), (Level::Expert, Level::Hard)];
        let steps = steps.map(|(higher, lower)| summary(contest(mode, 200, at(higher), at(lower))));
        println!("| `{}` | {} | {} |", mode.name(), summary(casual), steps.join(" | "));
    }
}

/// The first move of each mode, with its tables still to build, and then the slowest in play.
fn speed() {
    for &mode in Mode::ALL {
        let mut times = Vec::new();
        let mut expert = computer(Level::Expert, Duration::from_millis(400));
        let timed = |game: &Game| {
            let started = Instant::now();
            let cell = expert(game);
            times.push(started.elapsed());
            cell
        };
        contest(
            mode,
            if mode == Mode::Ultimate { 2 } else { 200 },
            timed,
            computer(Level::Easy, Duration::ZERO),
        );
        println!(
            "{}: first {:.1?}, slowest of {} moves {:.1?}",
            mode.name(),
            times[0],
            times.len(),
            times.iter().max().unwrap()
        );
    }
}
