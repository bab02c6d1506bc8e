//! What may be logged of serenity's own messages.

use tracing::{Level, Metadata};

/// Of serenity's log, only a shard's warnings are of use, since they name close codes. Its spans, its
/// finer messages and its complaints about payloads can all hold tokens.
pub(crate) fn is_safe_to_log(entry: &Metadata<'_>) -> bool {
    let target = entry.target();
    !target.starts_with("serenity")
        || (entry.is_event() && *entry.level() <= Level::WARN && target == "serenity::gateway::shard")
}
