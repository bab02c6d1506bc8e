//! What may be logged of serenity's own messages.

use tracing::Metadata;

/// None of it: its spans and messages quote tokens, payloads and whatever a server has said.
pub(crate) fn is_safe_to_log(entry: &Metadata<'_>) -> bool {
    !entry.target().starts_with("serenity")
}
