//! How a match counts against the limits on one person's posts.

use crate::base::UserId;
use crate::matches::state::{Challenge, DrawReason, Match, Stage, Verdict};
use crate::request::Post;

/// `None` for a game that two people have both asked for, and for a private one.
pub(crate) fn post_of(new: &Match) -> Option<Post> {
    match &new.stage {
        Stage::Challenge(Challenge { to: Some(_), .. }) => Some(Post::Challenge),
        Stage::Playing(play) if play.computer().is_none() || !new.is_public() => None,
        _ => Some(Post::Game),
    }
}

/// The post that stops counting with this change, and whose it was.
pub(crate) fn redeemed_post(before: &Match, after: &Match) -> Option<(Post, UserId)> {
    let has_led_to_a_game = match &after.stage {
        Stage::Playing(play) => before.play().is_none() && play.computer().is_none(),
        Stage::Over(_, ending) => {
            before.is_open()
                && matches!(ending.verdict, Verdict::Line { .. } | Verdict::Draw(_))
                && ending.verdict != Verdict::Draw(DrawReason::Agreed)
        }
        Stage::Challenge(_) | Stage::Lapsed(..) => false,
    };
    post_of(before).filter(|_| has_led_to_a_game).zip(before.people().into_iter().flatten().next())
}
