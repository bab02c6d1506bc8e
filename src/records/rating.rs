//! Glicko-2 ratings.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

use crate::game::Score;

/// A rating with a larger deviation is too uncertain, and is shown with a ≈.
const PROVISIONAL_DEVIATION: f64 = 110.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rating {
    pub value: f64,
    pub deviation: f64,
    pub volatility: f64,
}

/// What a game did to a rating, in the whole points that players see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RatingChange {
    pub after: i64,
    pub gain: i64,
    pub provisional: bool,
}

impl Rating {
    pub const NEWCOMER: Self = Self { value: 1500.0, deviation: 350.0, volatility: 0.06 };

    /// The rating after one rating period with these opponents and results.
    pub fn after(self, games: &[(Self, Score)]) -> Self {
        let outcome = |score| match score {
            Score::Win => Outcomes::WIN,
            Score::Draw => Outcomes::DRAW,
            Score::Loss => Outcomes::LOSS,
        };
        let games: Vec<_> =
            games.iter().map(|&(opponent, score)| (opponent.to_glicko(), outcome(score))).collect();
        let config = Glicko2Config { tau: 0.5, ..Glicko2Config::new() };
        let Glicko2Rating { rating, deviation, volatility } =
            glicko2_rating_period(&self.to_glicko(), &games, &config);
        Self { value: rating, deviation, volatility }
    }

    #[expect(clippy::cast_possible_truncation, reason = "ratings are in the thousands")]
    pub fn points(self) -> i64 {
        self.value.round() as i64
    }

    pub fn is_provisional(self) -> bool {
        self.deviation > PROVISIONAL_DEVIATION
    }

    pub fn change_from(self, before: Self) -> RatingChange {
        RatingChange {
            after: self.points(),
            gain: self.points() - before.points(),
            provisional: self.is_provisional(),
        }
    }

    fn to_glicko(self) -> Glicko2Rating {
        Glicko2Rating { rating: self.value, deviation: self.deviation, volatility: self.volatility }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_worked_example_in_glickmans_paper() {
        let rated = |value, deviation| Rating { value, deviation, volatility: 0.06 };
        let after = rated(1500.0, 200.0).after(&[
            (rated(1400.0, 30.0), Score::Win),
            (rated(1550.0, 100.0), Score::Loss),
            (rated(1700.0, 300.0), Score::Loss),
        ]);
        assert!((after.value - 1464.06).abs() < 0.02, "{after:?}");
        assert!((after.deviation - 151.52).abs() < 0.01, "{after:?}");
    }
}
