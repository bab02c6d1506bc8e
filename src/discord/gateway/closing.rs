//! The code and the reason with which the gateway closes a session.
//!
//! serenity reports neither. They show only as the argument of one of its tracing spans.

use std::cell::OnceCell;
use std::fmt;

use tokio::sync::mpsc::UnboundedSender;
use tracing::Subscriber;
use tracing::field::Field;
use tracing::level_filters::LevelFilter;
use tracing::span::{Attributes, Id};
use tracing_subscriber::Layer;
use tracing_subscriber::filter::filter_fn;
use tracing_subscriber::layer::Context;
use tracing_subscriber::registry::LookupSpan;

thread_local! {
    /// Each client has a thread to itself.
    static LISTENER: OnceCell<UnboundedSender<Close>> = const { OnceCell::new() };
}

pub(super) struct Close {
    pub code: String,
    /// In quotes, with anything that could break a line escaped.
    pub reason: String,
}

struct CloseWatcher;

/// For the log's subscriber, whatever its level.
pub(crate) fn close_watcher<S: Subscriber + for<'a> LookupSpan<'a>>() -> impl Layer<S> {
    let is_closing = filter_fn(|span| span.name() == "handle_gateway_closed");
    CloseWatcher.with_filter(is_closing.with_max_level_hint(LevelFilter::INFO))
}

/// Has each close on this thread sent to `listener`. A subscriber cannot itself write to the log.
pub(super) fn listen_on_this_thread(listener: UnboundedSender<Close>) {
    LISTENER.with(|cell| cell.set(listener).ok());
}

impl<S: Subscriber> Layer<S> for CloseWatcher {
    fn on_new_span(&self, span: &Attributes<'_>, _: &Id, _: Context<'_, S>) {
        span.record(&mut |_: &Field, frame: &dyn fmt::Debug| {
            if let Some(close) = Close::read(&format!("{frame:?}")) {
                LISTENER.with(|cell| cell.get().map(|listener| listener.send(close)));
            }
        });
    }
}

impl Close {
    /// From `Some(CloseFrame { code: Library(4002), reason: "why" })`. The standard codes have names.
    fn read(frame: &str) -> Option<Self> {
        let (code, reason) = frame.split_once("code: ")?.1.strip_suffix(" })")?.split_once(", reason: ")?;
        let code = match code {
            "Normal" => "1000",
            "Away" => "1001",
            _ => code.trim_start_matches("Library(").trim_end_matches(')'),
        };
        Some(Self { code: code.to_owned(), reason: reason.to_owned() })
    }
}

impl fmt::Display for Close {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "code {} and the reason {}", self.code, self.reason)
    }
}
