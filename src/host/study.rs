//! `ttt-bot referee` and `ttt-bot solve`, which need no settings.

use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use clap::Args;
use serde::Serialize;

use crate::base::Named;
use crate::computer::{Solution, solve};
use crate::game::{Effect, Game, Line, Mark, Mode};

#[derive(Args)]
pub(super) struct Referee {
    /// The cells row by row, as in .O..O..O. Leave it out to list the patterns
    board: Option<String>,
    /// In quotes, as in "5x5 win 4 lose 3", or a name such as big or squava
    #[arg(long, default_value = "classic")]
    rules: Mode,
}

#[derive(Args)]
pub(super) struct Solve {
    /// In quotes, as in "5x5 win 4 lose 3", or a name such as big or squava
    rules: Mode,
    /// The moves so far, X's first
    #[arg(value_name = "CELL")]
    cells: Vec<String>,
    /// How long to search for a proof
    #[arg(long, value_name = "N", default_value = "10", value_parser = seconds)]
    seconds: Duration,
}

#[derive(Serialize)]
struct Solved {
    rules: String,
    value: Option<&'static str>,
    best: Option<String>,
}

impl Referee {
    pub fn answer(&self) -> Result<String> {
        let referee = self.rules.referee();
        let Some(board) = &self.board else {
            let listed =
                |(pattern, effect)| if effect == Effect::Loses { pattern + "  loses" } else { pattern };
            return Ok(referee.patterns_with_effects().map(listed).collect::<Vec<_>>().join("\n"));
        };
        let lines = referee.lines(board).context("cannot read BOARD")?;
        let verdict = match Mark::BOTH.map(|mark| lines.iter().any(|line| line.winner() == mark)) {
            [true, false] => "X has won.",
            [false, true] => "O has won.",
            [true, true] => "Patterns match for both sides, which no game can lead to.",
            [false, false] => "Nobody has won: no pattern matches.",
        };
        let evidence = lines.into_iter().map(|line| self.evidence(line));
        Ok([verdict.to_owned()].into_iter().chain(evidence).collect::<Vec<_>>().join("\n"))
    }

    fn evidence(&self, line: Line) -> String {
        // The referee of `ultimate` reads one 3×3 board at a time.
        let grid = self.rules.rules().map_or(Mode::Classic.grid(), |rules| rules.grid);
        let cells: Vec<_> = line.cells().map(|place| grid.cell(place).to_string()).collect();
        let effect = if line.winner() == line.mark() { "" } else { ", which loses" };
        format!(
            "{} matches {} at {}{effect}",
            line.pattern(),
            Mark::letter(Some(line.mark())),
            cells.join(" ")
        )
    }
}

impl Solve {
    pub fn answer(&self) -> Result<String> {
        let mut game = Game::new(self.rules);
        for typed in &self.cells {
            let context = || format!("cannot play {typed:?}");
            game.play(game.read_move(typed).with_context(context)?).with_context(context)?;
        }
        let Solution { value, best } = solve(&game, self.seconds);
        Ok(serde_json::to_string(&Solved {
            rules: self.rules.spelling(),
            value: value.map(Named::name),
            best: best.map(|cell| cell.to_string()),
        })?)
    }
}

fn seconds(text: &str) -> Result<Duration> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or_else(|| anyhow!("it must be a number of seconds, such as 60 or 0.5"))
}
