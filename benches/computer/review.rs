//! 🔍 Why?, as the real binary prints it, on games between two `medium` players.
//!
//! Each game gets a new process, so no review gains from the proofs of another. A number after `review` is
//! the seed of the games.

use std::time::Duration;

use fancy_regex::Regex;
use fastrand::Rng;
use ttt_bot::computer::{Level, choose};
use ttt_bot::game::{Cell, Game, Mode};

use crate::bitbully::BitBully;
use crate::terminal::{Terminal, spread};

const GAMES: usize = 200;
/// The last button of every step.
const END: &[&str] = &["[moves]"];
/// Of a board that awaits a move, and of one with a result.
const END_OF_BOARD: &[&str] = &["Time runs out", "[why]"];

/// Each screen, and how long it took.
struct Review {
    first: (String, Duration),
    steps: Vec<(String, Duration)>,
}

fn games(mode: Mode) -> impl Iterator<Item = Game> {
    let mut rng = Rng::with_seed(std::env::args().nth(2).and_then(|seed| seed.parse().ok()).unwrap_or(1));
    std::iter::repeat_with(move || {
        let mut game = Game::new(mode);
        while let Some(cell) = choose(&game, Level::Medium, Duration::ZERO, rng.u64(..)) {
            game.play(cell).unwrap();
        }
        game
    })
}

fn review(game: &Game) -> Review {
    let mut terminal = Terminal::start();
    let rules = game.mode().rules().map_or(game.mode().name().to_owned(), |rules| rules.to_string());
    terminal.enter(&format!("start me rules:{rules}"), END_OF_BOARD);
    // The bot may call a draw before the board is full.
    let has_ended = |cell: &Cell| terminal.enter(&cell.to_string(), END_OF_BOARD).0.contains("[why]");
    let length = game.moves().iter().position(has_ended).unwrap() + 1;
    let first = terminal.enter("why", END);
    terminal.enter("first", END);
    Review { first, steps: (0..length).map(|_| terminal.enter("next", END)).collect() }
}

pub fn speed() {
    for &mode in Mode::ALL {
        speed_of(mode, 40);
    }
}

pub fn speed_of(mode: Mode, count: usize) {
    let reviews: Vec<_> = games(mode).take(count).map(|game| review(&game)).collect();
    let opening = spread(reviews.iter().map(|review| review.first.1).collect());
    let step = spread(reviews.iter().flat_map(|review| &review.steps).map(|step| step.1).collect());
    println!("{}: to open a review, {opening}; a step, {step}", mode.name());
}

pub fn against_bitbully() {
    let mut solver = BitBully::start();
    let (mut decided, mut named, mut proved, mut claims, mut wrong, mut times) = (0, 0, 0, 0, 0, Vec::new());
    for game in games(Mode::Gravity).take(GAMES) {
        let Review { first: (first, time), steps } = review(&game);
        times.push(time);
        let mut deciding = None;
        for (ply, (step, _)) in steps.iter().enumerate() {
            let scores = solver.scores(&Game::replay(Mode::Gravity, game.moves()[..ply].to_vec()).unwrap());
            let truth = Truth { scores, played: game.moves()[ply], ply };
            if truth.of_played().signum() != truth.best().signum() {
                deciding = Some(ply + 1);
            }
            let listed = first.lines().find(|line| line.contains(&format!("Move {}:", ply + 1)));
            let comment = step.lines().find(|line| line.starts_with(['✅', '☑', '⚠', '💭'])).unwrap();
            for (claim, holds) in listed.into_iter().chain([comment]).flat_map(|line| truth.check(line)) {
                claims += 1;
                if !holds {
                    wrong += 1;
                    println!("wrong: {claim} at move {} of {}", ply + 1, names(&game));
                }
            }
        }
        let said = first.lines().find(|line| line.contains("That decided"));
        let is_of_it = |line: &&str| deciding.is_some_and(|number| line.contains(&format!("Move {number}:")));
        wrong += usize::from(said.is_some_and(|line| !is_of_it(&line)));
        decided += usize::from(deciding.is_some());
        proved += usize::from(said.is_some());
        match first.lines().find(is_of_it) {
            Some(_) => named += 1,
            None => println!("not named: move {deciding:?} of {}", names(&game)),
        }
    }
    println!(
        "of {decided} games that a move decided, it is named in {named}, and proved to have in {proved}"
    );
    println!("{wrong} of {claims} claims of proof are wrong\nto open: {}", spread(times));
}

fn names(game: &Game) -> String {
    game.moves().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

/// What BitBully says of one position.
struct Truth {
    scores: Vec<(Cell, i32)>,
    played: Cell,
    ply: usize,
}

impl Truth {
    fn best(&self) -> i32 {
        self.scores.iter().map(|&(_, score)| score).max().unwrap()
    }

    fn of(&self, name: &str) -> i32 {
        self.scores.iter().find(|(cell, _)| cell.to_string() == name).unwrap().1
    }

    fn of_played(&self) -> i32 {
        self.of(&self.played.to_string())
    }

    /// The score of a move with which its side wins in `moves`, itself included.
    fn win_in(&self, moves: i32) -> i32 {
        22 - i32::try_from(self.ply / 2).unwrap() - moves
    }

    fn loss_in(&self, moves: i32) -> i32 {
        i32::try_from(self.ply.div_ceil(2)).unwrap() + moves - 22
    }

    /// Each claim of proof in a line of the review, and whether it holds.
    fn check(&self, line: &str) -> Vec<(&'static str, bool)> {
        let found =
            |pattern| Regex::new(pattern).unwrap().captures(line).unwrap().map(|found| found[1].to_owned());
        let (played, best) = (self.of_played(), self.best());
        let better = || self.of(line.rsplit('`').nth(1).unwrap());
        let count = |pattern| found(pattern).unwrap().parse().unwrap();
        let mover_wins = || found("here, (.)").unwrap() == ["❌", "🔵"][self.ply % 2];
        let allowed = |moves| played == self.loss_in(moves) && better() > played;
        let claims: [(_, &dyn Fn() -> bool); 16] = [
            ("⚠", &|| played < best),
            ("This move wins", &|| played == self.win_in(1)),
            ("keeps the win", &|| played > 0),
            ("keeps the draw", &|| (played, best) == (0, 0)),
            ("lost already", &|| best < 0),
            ("passed over", &|| better() == self.win_in(count(r"a win in (\d)")) && played < better()),
            ("threw away", &|| better() > 0 && played <= 0),
            ("losing position", &|| better() == 0 && played < 0),
            ("missed the block", &|| allowed(1)),
            ("allowed a fork", &|| allowed(2)),
            (" gave ", &|| allowed(count(r"a win in (\d)"))),
            ("a win into a draw", &|| best > 0 && played == 0),
            ("a win into a loss", &|| best > 0 && played < 0),
            ("a draw into a loss", &|| best == 0 && played < 0),
            ("wins by force", &|| played.signum() == if mover_wins() { 1 } else { -1 }),
            ("wins in", &|| {
                let moves = count(r"wins in (\d)");
                played == if mover_wins() { self.win_in(moves + 1) } else { self.loss_in(moves) }
            }),
        ];
        claims
            .into_iter()
            .filter(|(words, _)| line.contains(words))
            .map(|(words, holds)| (words, holds()))
            .collect()
    }
}
