//! `ttt-bot puzzle`: a line of JSON. Fields may be added, but never changed.

use std::io::{self, Write};

use anyhow::Result;
use serde::Serialize;

use super::day::Day;
use super::generator;
use super::task::Puzzle;

#[derive(Serialize)]
struct ExportedPuzzle {
    date: String,
    mode: &'static str,
    moves: Vec<String>,
    win_in: u8,
    solution: String,
}

pub(crate) fn print_as_json(day: Day) -> Result<()> {
    let Puzzle { start, win_in, solution } = generator::daily(day);
    let exported = ExportedPuzzle {
        date: day.date().to_string(),
        mode: start.mode().name(),
        moves: start.moves().iter().map(ToString::to_string).collect(),
        win_in,
        solution: solution[0].to_string(),
    };
    Ok(writeln!(io::stdout(), "{}", serde_json::to_string(&exported)?)?)
}
