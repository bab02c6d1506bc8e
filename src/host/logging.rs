//! The log, on standard error. A thread of its own writes it, so if nothing reads the output, lines are
//! dropped and the bot is not held up.

use std::backtrace::{Backtrace, BacktraceStatus};
use std::io::Write;
use std::sync::mpsc;
use std::time::Duration;

use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::filter::{FilterExt, Targets, filter_fn};
use tracing_subscriber::prelude::*;

use crate::discord;

/// Past this many unwritten lines, new ones are dropped.
const LINES_KEPT: usize = 4096;
const FLUSH_TIME: Duration = Duration::from_millis(250);

/// Dropping it writes what is left of the log, if anyone is reading.
pub(crate) struct Log(Option<WorkerGuard>);

pub(crate) fn start(wanted: Targets) -> Log {
    let (writer, guard) = NonBlockingBuilder::default()
        .buffered_lines_limit(LINES_KEPT)
        .thread_name("log")
        .finish(std::io::stderr());
    let filter = wanted.and(filter_fn(discord::is_safe_to_log));
    let printer = tracing_subscriber::fmt::layer().with_writer(writer.clone()).with_filter(filter);
    tracing_subscriber::registry().with(printer).with(discord::close_watcher()).init();
    // The usual hook writes to standard error itself, and the bot outlives a handler's panic.
    std::panic::set_hook(Box::new(move |panic| {
        let trace = Some(Backtrace::capture()).filter(|trace| trace.status() == BacktraceStatus::Captured);
        let trace = trace.map(|trace| trace.to_string()).unwrap_or_default();
        writer.clone().write_all(format!("{panic}\n{trace}").as_bytes()).ok();
    }));
    Log(Some(guard))
}

impl Drop for Log {
    fn drop(&mut self) {
        // The guard is dropped on another thread. If it cannot flush, it prints to standard output, which
        // may be blocked too.
        let (guard, (flushing, flushed)) = (self.0.take(), mpsc::channel::<()>());
        std::thread::spawn(move || drop((guard, flushing)));
        flushed.recv_timeout(FLUSH_TIME).ok();
    }
}
