//! The buttons of the leaderboard and of a season's end, and their ids.

use std::fmt;

use crate::base::Named;
use crate::game::Mode;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Press {
    Page {
        /// `None` for the current one.
        season: Option<u32>,
        mode: Mode,
        page: u32,
    },
    /// Confirms that this season is to end.
    EndSeason(u32),
}

impl Press {
    pub fn read(id: &[&str]) -> Option<Self> {
        Some(match *id {
            ["1", "season", season, mode, page] => Self::Page {
                season: if season == "current" { None } else { Some(season.parse().ok()?) },
                mode: Mode::from_name(mode)?,
                page: page.parse().ok()?,
            },
            ["1", "end-season", season, "confirm"] => Self::EndSeason(season.parse().ok()?),
            _ => return None,
        })
    }
}

impl fmt::Display for Press {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Page { season: Some(season), mode, page } => {
                write!(f, "1:season:{season}:{}:{page}", mode.name())
            }
            Self::Page { season: None, mode, page } => write!(f, "1:season:current:{}:{page}", mode.name()),
            Self::EndSeason(season) => write!(f, "1:end-season:{season}:confirm"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::assert_id;

    /// These are in people's channels, so this list only grows.
    #[test]
    fn released_ids_keep_their_meaning() {
        assert_id("1:season:2:big:3", Press::Page { season: Some(2), mode: Mode::Big, page: 3 }, Press::read);
        assert_id("1:end-season:2:confirm", Press::EndSeason(2), Press::read);
    }
}
