//! `expert` against OpenSpiel's MCTS bot in `ultimate`, with the same time for each move.
//!
//! It needs `pip install open_spiel`. `PYTHON` names the interpreter, if that is not `python3`.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use ttt_bot::computer::Level;
use ttt_bot::game::{Cell, Game, Mode};

const MOVE_TIME: Duration = Duration::from_millis(100);

pub fn contest() {
    let mut python = Command::new(std::env::var("PYTHON").unwrap_or("python3".to_owned()))
        .args(["-c", include_str!("openspiel.py"), &MOVE_TIME.as_secs_f64().to_string()])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .expect("Python");
    let (mut requests, mut replies) =
        (python.stdin.take().unwrap(), BufReader::new(python.stdout.take().unwrap()).lines());
    let rival = move |game: &Game| {
        writeln!(requests, "{}", game.moves().iter().map(Cell::to_string).collect::<Vec<_>>().join(" "))
            .unwrap();
        Cell::parse(&replies.next().expect("a move from OpenSpiel").unwrap(), Mode::Ultimate).unwrap()
    };

    let (mut expert, mut spent, mut moves) = (crate::computer(Level::Expert, MOVE_TIME), Duration::ZERO, 0);
    let ours = |game: &Game| {
        let started = Instant::now();
        let cell = expert(game);
        (spent, moves) = (spent + started.elapsed(), moves + 1);
        cell
    };
    let results = crate::contest(Mode::Ultimate, 100, ours, rival);
    python.wait().unwrap();
    println!("expert: {:.0?} a move, score {}", spent / moves, crate::summary(results));
}
