//! `ttt-bot backup` and `ttt-bot restore`.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, anyhow};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::store;
use crate::store::{CopyError, Existing, Format, Location};

pub(crate) async fn back_up(database: &Location, file: &Path) -> Result<()> {
    let left_out = store::back_up(database, file, &progress_bar()).await.map_err(|error| match error {
        CopyError::Source(error) => anyhow!("DATABASE_URL: cannot back up {database}: {error}."),
        CopyError::Target(error) => anyhow!("cannot save the backup as {}: {error}.", file.display()),
    })?;
    if !left_out.is_empty() {
        eprintln!("warning: these tables are not ttt-bot's, and were left out: {left_out:?}");
    }
    Ok(writeln!(io::stdout(), "{database} is backed up in {}.", file.display())?)
}

pub(crate) async fn restore(file: &Path, database: &Location, existing: Existing) -> Result<()> {
    let restored =
        store::restore(file, database, existing, &progress_bar()).await.map_err(|error| match error {
            CopyError::Source(error) => anyhow!("cannot restore {}: {error}.", file.display()),
            CopyError::Target(error) => anyhow!("DATABASE_URL: cannot restore into {database}: {error}."),
        })?;
    if !restored.kept.is_empty() {
        eprintln!(
            "warning: these tables are not in the backup, and were left as they are: {:?}",
            restored.kept
        );
    }
    let mut out = io::stdout();
    if let Some(damaged) = restored.damaged {
        writeln!(out, "The damaged file that was there is now {}.", damaged.display())?;
    }
    writeln!(out, "{database} is restored from {}.", file.display())?;
    if restored.format < Format::NEWEST {
        writeln!(
            out,
            "It is in an older format, which this version's bot or `ttt-bot migrate` will bring up to date."
        )?;
    }
    Ok(())
}

/// It shows only on a terminal, and goes when it is dropped.
fn progress_bar() -> impl Fn(u64, u64) {
    let style = ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len} rows")
        .expect("it is a valid template");
    let bar = ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear);
    move |done, total| {
        bar.update(|state| {
            state.set_len(total);
            state.set_pos(done);
        });
    }
}
