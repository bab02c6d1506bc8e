//! The buttons of the leaderboard and of a season's end, and their ids.

use parse_display::{Display, FromStr};

use crate::base::ByName;
use crate::game::Mode;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, FromStr)]
pub(crate) enum Press {
    #[display("1:season:{season}:{mode}:{page}")]
    Page {
        /// 0 for whichever is the current one.
        season: u32,
        #[display(with = ByName)]
        mode: Mode,
        page: u32,
    },
    /// The first page of a mode.
    #[display("1:ranking:{season}:{mode}")]
    Ranking {
        season: u32,
        #[display(with = ByName)]
        mode: Mode,
    },
    /// Confirms that this season is to end.
    #[display("1:end-season:{0}:confirm")]
    EndSeason(u32),
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::assert_id;

    /// These are in people's channels, so this list only grows.
    #[test]
    fn released_ids_keep_their_meaning() {
        assert_id("1:season:2:big:3", Press::Page { season: 2, mode: Mode::Big, page: 3 });
        assert_id("1:ranking:2:big", Press::Ranking { season: 2, mode: Mode::Big });
        assert_id("1:end-season:2:confirm", Press::EndSeason(2));
    }
}
