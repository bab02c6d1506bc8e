//! Matches as they are to be shown, and the notices that have them shown.

use std::sync::Arc;

use super::clocks::Clocks;
use crate::app::notices::Notices;
use crate::app::settings::ServerSettings;
use crate::base::{Shards, UserId, clock};
use crate::model::{Board, Match, News, Notice, OfferMessage, Reminder};
use crate::store::{Session, Store, StoreError};

#[derive(Debug)]
pub(in crate::app) struct Boards {
    pub(super) clocks: Arc<Clocks>,
    pub(super) settings: Arc<ServerSettings>,
    pub(super) notices: Notices,
}

impl Boards {
    /// The match as it is to be shown, pinging nobody.
    pub fn board(&self, match_: Match) -> Board {
        let marks = self.settings.marks(match_.place.guild);
        let is_rated = self.is_rated(&match_);
        Board { is_rated, deadline: self.deadline(&match_), match_, marks, zoom: None, ping: false }
    }

    /// Unix time in seconds at which the match's clock would run out, if it ran from now on.
    pub fn deadline(&self, open: &Match) -> i64 {
        self.known_deadline(open).unwrap_or_else(|| clock::now().as_second())
    }

    /// `None` if this process has no clock for the match's turn.
    pub fn known_deadline(&self, open: &Match) -> Option<i64> {
        Some((clock::now() + self.clocks.time_left(open)?).as_second())
    }

    /// As things stand, with the server's exclusions.
    pub(super) fn is_rated(&self, match_: &Match) -> bool {
        let is_excluded = |user| self.settings.excludes(match_.place.guild, user);
        match_.is_for_rating() && !match_.people().into_iter().flatten().any(is_excluded)
    }

    /// The match after `actor` has acted. There is no need to ping them about it.
    pub(super) fn board_for(&self, actor: UserId, match_: Match) -> Board {
        let ping = match_.concerns().is_some_and(|user| user != actor);
        Board { ping, ..self.board(match_) }
    }

    /// Has the match's own message brought up to date.
    pub fn announce(&self, match_: Match) {
        self.notices.send(self.change_notice(match_));
    }

    pub(super) fn change_notice(&self, match_: Match) -> Notice {
        let ping = match_.is_new_pairing() && match_.delivery.shown == 0;
        Notice { locale: self.language(&match_), news: News::Board(Board { ping, ..self.board(match_) }) }
    }

    /// Announces the matches and offers of these shards that the store lists as owed to Discord.
    pub async fn announce_owed(&self, store: &Store, shards: Shards) -> std::result::Result<(), StoreError> {
        for owed in store.session().owed_matches().await? {
            if shards.serve(owed.place.guild) {
                self.announce(owed);
            }
        }
        for owed in store.session().owed_offers().await? {
            if shards.serve(owed.match_.place.guild) {
                self.notify_of_offer(owed);
            }
        }
        Ok(())
    }

    /// Should this fail, the store still lists the offer as owed.
    pub async fn announce_offer(&self, db: Session<'_>, match_: &Match, number: u32) {
        if let Ok(Some(offer)) = db.offer(match_, number).await {
            self.notify_of_offer(offer);
        }
    }

    fn notify_of_offer(&self, offer: OfferMessage) {
        self.notices.send(Notice { locale: self.language(&offer.match_), news: News::Offer(offer) });
    }

    pub(super) fn remind(&self, match_: Match, which: Reminder) {
        self.notices
            .send(Notice { locale: self.language(&match_), news: News::Reminder(self.board(match_), which) });
    }

    fn language(&self, match_: &Match) -> String {
        self.settings.language(match_.place.guild, &match_.locale)
    }
}
