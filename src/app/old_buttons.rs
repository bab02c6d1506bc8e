//! The forms of button id that are no longer written. Messages that were posted with them keep them for ever.

use std::borrow::Cow;

pub(super) fn in_todays_form(id: &str) -> Cow<'_, str> {
    match id.split(':').collect::<Vec<_>>()[..] {
        // From before seasons.
        ["1", "page", mode, page] => format!("1:season:0:{mode}:{page}").into(),
        // A board with no count of undos.
        ["1", match_id, ply, key] if match_id.parse::<u64>().is_ok() => {
            in_todays_form(&format!("2:{match_id}:{ply}:0:{key}")).into_owned().into()
        }
        // The steps of a review, in the form of a board's buttons.
        ["2", match_id, ply, _, "start"] => format!("1:review:{match_id}:{ply}:first").into(),
        ["2", match_id, ply, _, step @ ("back" | "next" | "end" | "slip")] => {
            format!("1:review:{match_id}:{ply}:{step}").into()
        }
        _ => id.into(),
    }
}
