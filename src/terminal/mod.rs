//! `ttt-bot play`: the same bot, with two people at one keyboard.

mod ids;
mod input;
mod keyboard;
mod screen;

use std::io::{self, Write};
use std::sync::Arc;

use anyhow::Result;
use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;
use tokio::sync::mpsc;
use tokio::time::Instant;

use self::ids::COMPUTER;
use self::keyboard::Keyboard;
use crate::app::App;
use crate::base::{Hearing, Shards, Tasks};
use crate::messages::Notice;
use crate::request::Refusal;

pub(crate) async fn play(app: Arc<App>, mut notices: mpsc::UnboundedReceiver<Notice>) -> Result<()> {
    app.restore(Shards::all(1), COMPUTER).await?;
    let mut tasks = Tasks::default();
    tasks.repeat("keep time", Hearing::REPORT_EVERY, &app, async |app| {
        app.report_hearing(0, Hearing::Until(Instant::now()));
        anyhow::Ok(())
    });
    app.start_upkeep(Shards::all(1), &mut tasks);
    let mut keyboard = Keyboard::new(app);
    writeln!(io::stdout(), "{}\n", keyboard.screen().welcome())?;

    let mut editor = DefaultEditor::new()?;
    loop {
        let mut typing = tokio::task::spawn_blocking(move || (editor.readline("> "), editor));
        let line;
        (line, editor) = loop {
            tokio::select! {
                biased;
                Some(notice) = notices.recv() => keyboard.notice(notice)?,
                error = tasks.failure() => return Err(error),
                typed = &mut typing => break typed?,
            }
        };
        match line {
            Ok(line) if input::is_quit(&line) => return Ok(()),
            Ok(line) if line.trim().is_empty() => {}
            Ok(line) => {
                editor.add_history_entry(&line)?;
                keyboard.enter(&line).await?;
            }
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => return Ok(()),
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                keyboard.refuse(&Refusal::UNKNOWN_COMMAND)?;
            }
            Err(error) => return Err(error.into()),
        }
    }
}
