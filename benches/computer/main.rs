//! How well the computer plays, and how long it takes.
//!
//! `cargo bench --bench computer -- [levels|own-levels|speed|own-speed|solve|solve-openspiel|openspiel|bitbully|review|review-speed|practice]`

mod bitbully;
mod casual;
mod openspiel;
mod python;
mod review;
mod solve;
mod terminal;

use std::time::{Duration, Instant};

use fastrand::Rng;
use ttt_bot::computer::{Level, choose};
use ttt_bot::game::{Cell, Finish, Game, Mark, Mode};

/// Wins, draws and losses.
type Results = [u32; 3];

const OWN_GAMES: [&str; 9] = [
    "squava",
    "torus",
    "mini",
    "wide",
    "squares",
    "5x5 lose 3",
    "5x5 win XX/XX lose 3",
    "9x7 win 5 gravity wrap",
    "7x6 win XX/XX lose 3 gravity",
];
/// Near the most placements that the limits allow, and just under the number at which the searches shorten.
const HEAVY_GAMES: [&str; 6] = [
    "9x7 win XXXX/XXX XXXX/XX.X XXX/XXX/X XXX/XX./X.X lose XXX/X.X/XX XXXXX/XX XXXXX/X.X gravity wrap",
    "5x5 win XXXX/XXX XXXX/XX.X XXX/XXX/X XXX/XX./X.X lose XXX/X.X/XX XXXXX/XX XXXXX/X.X XXXX/X..X wrap",
    "5x5 win XXXX/XXX XXXX/XX.X XXX/XXX/X XXX/XX./X.X XXX/X.X/XX XXXXX/XX XXXXX/X.X XXXX/X..X wrap",
    "5x5 win XXXX/X wrap",
    "5x5 win 4 lose 3 wrap",
    "9x7 win 4 gravity wrap",
];

fn parsed(texts: &[&'static str]) -> impl Iterator<Item = (&'static str, Mode)> {
    texts.iter().map(|&text| (text, text.parse().unwrap()))
}

fn main() {
    match std::env::args().nth(1).as_deref() {
        Some("speed") => speed(),
        Some("openspiel") => openspiel::contest(),
        Some("bitbully") => bitbully::contest(),
        Some("review") => review::against_bitbully(),
        Some("review-speed") => review::speed(),
        Some("practice") => terminal::practice(),
        Some("solve") => solve::ours(),
        Some("solve-openspiel") => solve::openspiels(),
        Some("own-speed") => own_speed(),
        Some("own-levels") => levels(parsed(&OWN_GAMES)),
        _ => levels(Mode::ALL.iter().map(|&mode| (mode.name(), mode))),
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

fn levels(modes: impl Iterator<Item = (&'static str, Mode)>) {
    // The least that a busy bot gives `expert`.
    let at = |level| computer(level, Duration::from_millis(10));
    println!(
        "| Mode | casual v easy | medium v easy | hard v medium | expert v hard |\n| --- | --- | --- | --- | --- |"
    );
    for (name, mode) in modes {
        let mut rng = Rng::with_seed(9);
        let casual = contest(mode, 200, |game| casual::choose(game, &mut rng), at(Level::Easy));
        let steps =
            [(Level::Medium, Level::Easy), (Level::Hard, Level::Medium), (Level::Expert, Level::Hard)];
        let steps = steps.map(|(higher, lower)| summary(contest(mode, 200, at(higher), at(lower))));
        println!("| `{name}` | {} | {} |", summary(casual), steps.join(" | "));
    }
}

/// How long each of a level's moves takes, with the usual time allowed.
fn move_times(mode: Mode, games: u32, level: Level, opponent: Level) -> Vec<Duration> {
    let (mut player, mut times) = (computer(level, Duration::from_millis(400)), Vec::new());
    let timed = |game: &Game| {
        let (started, cell) = (Instant::now(), player(game));
        times.push(started.elapsed());
        cell
    };
    contest(mode, games, timed, computer(opponent, Duration::ZERO));
    times
}

/// The first move of each mode, with its tables still to build, and then the slowest in play.
fn speed() {
    for &mode in Mode::ALL {
        let times =
            move_times(mode, if mode == Mode::Ultimate { 2 } else { 200 }, Level::Expert, Level::Easy);
        println!(
            "{}: first {:.1?}, slowest of {} moves {:.1?}",
            mode.name(),
            times[0],
            times.len(),
            times.iter().max().unwrap()
        );
    }
}

/// The slowest move at each level, in games against `medium`, and how long a review takes.
fn own_speed() {
    for (name, mode) in parsed(&HEAVY_GAMES).chain(parsed(&OWN_GAMES[..5])) {
        let slowest = [Level::Easy, Level::Medium, Level::Hard, Level::Expert].map(|level| {
            let games = if level == Level::Expert { 4 } else { 10 };
            move_times(mode, games, level, Level::Medium).into_iter().max().unwrap()
        });
        println!("{name}: {} patterns, {slowest:.0?}", mode.referee().patterns().len());
        review::speed_of(mode, 8);
    }
}
