//! `ttt-bot solve` on games whose values are known, beside OpenSpiel's alpha-beta.
//!
//! `solve-openspiel` needs `pip install open_spiel`.

use std::process::Command;
use std::time::Instant;

use crate::python::Python;

const RUNS: usize = 5;
const RIVALS_SECONDS: &str = "120";

/// The rules, their value, and OpenSpiel's name for the game if it has one.
const KNOWN: [(&str, &str, Option<&str>); 12] = [
    ("4x3 win 3", "x", Some("mnk(m=4,n=3,k=3)")),
    ("4x4 win 4", "draw", Some("mnk(m=4,n=4,k=4)")),
    ("5x5 win 4", "draw", Some("mnk(m=5,n=5,k=4)")),
    ("4x3 lose 3", "o", Some("misere(game=mnk(m=4,n=3,k=3))")),
    ("3x3 win 3 wrap", "x", None),
    ("3x3 win XX/X.", "x", None),
    ("4x4 win XXX/.X.", "draw", None),
    ("5x4 win 4 gravity", "draw", Some("connect_four(columns=5,rows=4)")),
    ("6x4 win 4 gravity", "o", Some("connect_four(columns=6,rows=4)")),
    ("6x5 win 4 gravity", "draw", Some("connect_four(columns=6,rows=5)")),
    ("6x6 win 4 gravity", "o", Some("connect_four(columns=6,rows=6)")),
    ("5x5 win 4 lose 3", "x", None),
];

/// Each run is a new process, with an empty table.
pub fn ours() {
    for (rules, value, _) in KNOWN {
        let run = |_| {
            let (mut command, started) = (Command::new(env!("CARGO_BIN_EXE_ttt-bot")), Instant::now());
            let output = command.args(["solve", rules, "--seconds", "120"]).output().unwrap();
            assert_eq!(serde_json::from_slice::<serde_json::Value>(&output.stdout).unwrap()["value"], value);
            started.elapsed()
        };
        println!("{rules}: {value}, {}", crate::terminal::spread((0..RUNS).map(run).collect()));
    }
}

pub fn openspiels() {
    let mut python = Python::start(include_str!("solve.py"), &[RIVALS_SECONDS]);
    for (rules, game) in KNOWN.into_iter().filter_map(|(rules, _, game)| Some((rules, game?))) {
        println!("{rules}: {}", python.ask([game].into_iter()));
    }
}
