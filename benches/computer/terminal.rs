//! The real binary, a line at a time, as `ttt-bot play`.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use ttt_bot::game::Mode;

pub struct Terminal {
    process: Child,
    output: BufReader<ChildStdout>,
}

impl Terminal {
    pub fn start() -> Self {
        let mut process = Command::new(env!("CARGO_BIN_EXE_ttt-bot"))
            .arg("play")
            .env_clear()
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        Self { output: BufReader::new(process.stdout.take().unwrap()), process }
    }

    /// What it prints up to the line that has one of the `endings` in it, and how long that took.
    pub fn enter(&mut self, lines: &str, endings: &[&str]) -> (String, Duration) {
        let (mut screen, started) = (String::new(), Instant::now());
        writeln!(self.process.stdin.as_ref().unwrap(), "{lines}").unwrap();
        while !endings.iter().any(|ending| screen.contains(ending)) {
            assert!(self.output.read_line(&mut screen).unwrap() > 0, "no {endings:?} in {screen}");
        }
        (screen, started.elapsed())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.process.wait().unwrap();
    }
}

pub fn spread(mut times: Vec<Duration>) -> String {
    times.sort();
    format!("median {:.1?}, slowest {:.1?}", times[times.len() / 2], times[times.len() - 1])
}

/// How long `/ttt puzzle` takes, at each mode's lengths.
pub fn practice() {
    for mode in Mode::ALL {
        let mut terminal = Terminal::start();
        for win_in in 1..=if matches!(mode, Mode::Classic | Mode::Misere) { 3 } else { 4 } {
            let command = format!("puzzle mode:{} win_in:{win_in}", mode.name());
            let times = (0..200).map(|_| terminal.enter(&command, &["You are"]).1).collect();
            println!("{command}: {}", spread(times));
        }
    }
}
