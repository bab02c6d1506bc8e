//! Offering a rematch, and starting one.

use super::buttons::Key;
use super::changes::Matches;
use super::rules;
use super::rules::Change;
use super::state::{Address, Pace, Rematch, Stage};
use super::tournaments::Handled;
use crate::game::ByMark;
use crate::request::{Caller, Refusal, Result};
use crate::store::Session;

impl Matches {
    /// `key` may choose another mode, or another level for the computer.
    pub(super) async fn rematch(
        &self,
        db: Session<'_>,
        caller: &Caller,
        at: Address,
        key: Key,
    ) -> Result<Handled> {
        let channel = db.queue_for(self.channels.lock(at.channel)).await?;
        let lock = self.lock(db, at).await?;
        let old = self.reload(db, &lock).await?;
        let (Stage::Over(play, ending), None) = (&old.stage, old.terms.tournament) else {
            return Err(Refusal::UNKNOWN_BUTTON);
        };
        let mode = if let Key::RematchIn(mode) = key { mode } else { old.mode() };
        let rematch = rules::ask_rematch(play, ending, caller.user, mode)?;
        let mut asked = Change::rematch_asked(play, ending, rematch);
        if caller.is_read_only {
            // The board shows their offer, but nothing is posted for them.
            asked.missed = ByMark::default();
        }

        if rematch == ending.rematch {
            return Ok(self.show(db, self.boards.seen_by(caller.user, old)).await);
        }
        if rematch != Rematch::Started {
            let offered = self.save(db, &lock, &old, &asked).await?.ok_or(Refusal::UNAVAILABLE)?;
            return Ok(self.show(db, self.boards.seen_by(caller.user, offered)).await);
        }
        let must_be_private = play.computer().is_some() && self.settings.is_quiet(at.guild);
        let terms = if must_be_private { old.terms.made_private() } else { old.terms };
        let mut new = self.new_match(caller, terms, rules::rematch(play, ending, mode, key.level()));
        if new.is_public() {
            caller.check_may_post()?;
            if !new.can_be_posted_for(caller) {
                return Err(Refusal::new("nobody-would-see"));
            }
            new.locale.clone_from(&old.locale);
        }
        self.check_limit(&new, [None; 2])?;
        // An old board that shows an offer must be drawn again. Against the computer there was none.
        let (finished, was_offered) = (asked.apply_to(&old), ending.rematch != Rematch::Unasked);
        let post = rules::post_of(&new);
        let storing = async { self.admit(db.insert_sequel(&finished, was_offered, &new).await, new) };
        let new = self.limits.within(caller, post, storing).await?;
        self.boards.presence.note(caller.user, &finished);
        if was_offered {
            self.boards.announce(finished);
        }
        self.close_other_challenges(db, &new).await;
        // The computer may have the first move, and nobody should wait for that.
        drop((lock, channel));
        let mut board = self.boards.board_for(caller.user, new);
        // Whoever offered it may have left since, and must then hear of it even if they move second.
        match old.people().into_iter().flatten().find(|&other| other != caller.user) {
            Some(offerer) if !self.boards.presence.is_looking(offerer, old.id) => board.ping = Some(offerer),
            Some(offerer) if board.match_.pace() == Pace::Slow => {
                self.boards.presence.note(offerer, &board.match_);
                board.ping = None;
            }
            _ => {}
        }
        Ok(self.show_anew(db, board).await)
    }
}
