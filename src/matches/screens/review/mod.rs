//! 🔍 Why?: how a game ended, and what each move was worth.

mod comments;
mod lists;
mod position;

use std::sync::Arc;

use super::players::{Players, View};
use crate::computer::Analysis;
use crate::matches::buttons::{Press, ReviewKey};
use crate::matches::state::{MatchId, Play, Verdict};
use crate::screen::{Button, Marks, Reply};

pub(crate) struct Review {
    pub id: MatchId,
    pub play: Play,
    pub verdict: Verdict,
    pub analysis: Arc<Analysis>,
}

/// A number that is too high stands for the last of its kind.
#[derive(Clone, Copy)]
pub(crate) enum ReviewPage {
    /// After this many moves. The last position is where a review opens.
    Position(usize),
    Moves {
        came_from: usize,
    },
    Patterns(usize),
}

pub(crate) fn review(view: View, review: &Review, page: ReviewPage, marks: &Marks) -> Reply {
    Reply::with_marks(marks, |marks| {
        let players = Players::new(view, &review.play, marks);
        match page {
            ReviewPage::Position(ply) => position::draw(players, review, ply.min(review.length())),
            ReviewPage::Moves { came_from } => lists::moves(players, review, came_from),
            ReviewPage::Patterns(number) => lists::patterns(players.words, review, number),
        }
    })
}

impl Review {
    fn length(&self) -> usize {
        self.play.game.moves().len()
    }

    fn button(&self, key: ReviewKey, number: usize) -> Button {
        Button::new(Press::Review { id: self.id, number, key })
    }
}
