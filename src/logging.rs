//! The log, on standard error.

use std::sync::Arc;

use tracing_subscriber::filter::{FilterExt, Targets, filter_fn};
use tracing_subscriber::prelude::*;

use crate::discord::{self, Link};

pub(crate) fn start(wanted: Targets, link: Arc<Link>) {
    let filter = wanted.and(filter_fn(discord::is_safe_to_log));
    let printer = tracing_subscriber::fmt::layer().with_writer(std::io::stderr).with_filter(filter);
    tracing_subscriber::registry().with(printer).with(discord::watch(link)).init();
}
