//! The messages of matches and their offers, as updates for the front end.

use std::sync::{Arc, OnceLock};

use tokio::sync::mpsc;

use super::clocks::{Clocks, Reminder};
use super::presence::Presence;
use super::screens;
use super::screens::{Board, View};
use super::state::{Address, Match, Offer, OfferState, Pace, Rematch, Stage, Venue};
use super::tournaments::{News, Tournaments};
use crate::base::{UserId, clock};
use crate::messages::{Arrival, Delivery, Message, Notice, Notices, Posting, Status, Update};
use crate::screen::{Reply, Words};
use crate::settings::ServerSettings;
use crate::store::Session;

pub(super) struct Boards {
    /// The bot's own user, which is named as the computer player. It is known once the bot has logged in.
    pub bot: OnceLock<UserId>,
    pub presence: Arc<Presence>,
    clocks: Arc<Clocks>,
    settings: Arc<ServerSettings>,
    notices: Notices,
    tournaments: &'static Tournaments,
    news: mpsc::UnboundedSender<News>,
}

impl Boards {
    pub fn new(
        clocks: Arc<Clocks>,
        settings: Arc<ServerSettings>,
        notices: Notices,
        tournaments: &'static Tournaments,
        news: mpsc::UnboundedSender<News>,
    ) -> Self {
        Self {
            bot: OnceLock::new(),
            presence: Arc::new(Presence::new()),
            clocks,
            settings,
            notices,
            tournaments,
            news,
        }
    }

    /// For a message that the whole channel may see.
    pub(super) fn view_of(&self, match_: &Match) -> View {
        self.view(self.settings.words(match_.place.guild, &match_.locale))
    }

    /// The match as it is to be shown, pinging nobody.
    pub fn board(&self, match_: Match) -> Board {
        Board {
            view: self.view_of(&match_),
            marks: self.settings.marks(match_.place.guild),
            is_rated: self.is_rated(&match_),
            is_quiet: match_.is_public() && self.settings.is_quiet(match_.place.guild),
            tournaments: self.tournaments,
            match_,
            zoom: None,
            ping: None,
            private: None,
        }
    }

    /// The same, in answer to this person.
    pub fn seen_by(&self, user: UserId, match_: Match) -> Board {
        self.presence.note(user, &match_);
        self.board(match_)
    }

    /// The match after `actor` has acted. There is no need to ping them about it, or an opponent in a slow
    /// game who is looking at it. The end of a slow game has a ping of its own.
    pub fn board_for(&self, actor: UserId, match_: Match) -> Board {
        let is_needless = |user| {
            match_.pace() == Pace::Slow && (!match_.is_open() || self.presence.is_looking(user, match_.id))
        };
        let ping = match_.concerns().filter(|&user| user != actor && !is_needless(user));
        Board { ping, ..self.seen_by(actor, match_) }
    }

    /// Whether it would be rated if it ended now, given whom the server excludes.
    pub fn is_rated(&self, match_: &Match) -> bool {
        let is_excluded = |user| self.settings.excludes(match_.place.guild, user);
        match_.is_for_rating() && !match_.people().into_iter().flatten().any(is_excluded)
    }

    pub fn view(&self, words: Words) -> View {
        View { words, bot: self.bot.get().copied() }
    }

    pub fn update(&self, board: Board) -> Update {
        self.update_with(board, screens::board)
    }

    /// Has the match's own message brought up to date, or else its seats.
    pub fn announce(&self, match_: Match) {
        self.tell_tournament(&match_);
        match match_.terms.venue {
            Venue::Seats => self.send_news(News::ToShow(Box::new(match_))),
            // Its player has been forgotten, and nobody else may see it.
            Venue::Private if match_.people() == [None; 2] => {}
            Venue::Channel | Venue::Private => self.notices.update(self.update(self.board(match_))),
        }
    }

    pub fn send(&self, update: Update) {
        self.notices.update(update);
    }

    pub fn tell_tournament(&self, changed: &Match) {
        changed.terms.tournament.into_iter().for_each(|id| self.send_news(News::Changed(id)));
    }

    fn send_news(&self, news: News) {
        // Nobody listens once the process is stopping.
        self.news.send(news).ok();
    }

    pub fn remind(&self, match_: Match, which: Reminder) {
        self.notices
            .send(Notice::Reminder(self.update_with(self.board(match_), screens::reminder), which.into()));
    }

    pub fn offer_update(&self, match_: &Match, offer: Offer, delivery: Delivery) -> Update {
        let view = self.view_of(match_);
        let message = Message { delivery, ..match_.offer_message(offer) };
        let update = Update::new(message, screens::offer(view, match_, offer));
        if offer.state == OfferState::Open {
            Update { status: Status::Open, ..update }
        } else {
            Update { posting: Posting::Never, ..update }
        }
    }

    /// Should this fail, the offer's message is still owed, and is drawn later.
    pub async fn announce_offer(&self, db: Session<'_>, match_: &Match, number: u32) {
        if match_.is_public()
            && let Ok(Some((offer, delivery))) = db.offer(match_.id, number).await
        {
            self.notices.update(self.offer_update(match_, offer, delivery));
        }
    }

    fn update_with(&self, board: Board, draw: fn(&Board, i64) -> Reply) -> Update {
        let drawn = Arc::new((board, Arc::clone(&self.clocks)));
        let (arrived, presence, match_) = (Arc::clone(&drawn), Arc::clone(&self.presence), &drawn.0.match_);
        Update {
            message: match_.board_message(),
            turn: match_.turn,
            status: match &match_.stage {
                // Only a token reaches it, so there is nothing to remember once that has expired.
                _ if !match_.is_public() => Status::Lingering,
                Stage::Lapsed(..) if drawn.0.is_quiet => Status::Unwanted,
                Stage::Challenge(_) | Stage::Playing(_) => Status::Open,
                Stage::Over(_, ending) if matches!(ending.rematch, Rematch::OfferedBy(..)) => {
                    Status::Lingering
                }
                // Its token may be needed to ping the other player.
                Stage::Over(..) if match_.pace() == Pace::Slow => Status::Lingering,
                Stage::Over(..) | Stage::Lapsed(..) => Status::Closed,
            },
            posting: match match_.stage {
                Stage::Lapsed(..) => Posting::Never,
                _ => Posting::IfNeeded,
            },
            beside: None,
            on_arrival: Box::new(move |arrival| {
                if arrival == Arrival::ResponseLost {
                    presence.forget(&arrived.0.match_);
                }
                note_arrival(&arrived.0, &arrived.1, arrival);
            }),
            draw: Box::new(move || {
                let (board, clocks) = &*drawn;
                draw(board, clocks.deadline(&board.match_).unwrap_or_else(|| clock::now().as_second()))
            }),
        }
    }
}

/// A turn begins only once the player to move is sure to be shown its board.
fn note_arrival(Board { match_, zoom, ping, private, .. }: &Board, clocks: &Clocks, arrival: Arrival) {
    if private.as_ref().is_some_and(|private| Some(private.viewer) != match_.concerns()) {
        return;
    }
    let note = |is_shown| clocks.note_arrival(Address::of(match_), match_.version, is_shown);
    match arrival {
        // To dismiss a board must be no way to stop its clock.
        Arrival::Posted | Arrival::Edited | Arrival::Dismissed => note(true),
        // A private game is idle whether or not it can be seen.
        Arrival::NoRoute | Arrival::ChannelGone => note(match_.terms.venue == Venue::Private),
        // The player picked a small board but never got its keypad, so their turn starts over.
        Arrival::ResponseLost if zoom.is_some() => clocks.restart(match_),
        Arrival::ResponseLost | Arrival::InDoubt => {}
    }
    if arrival == Arrival::Posted && ping.is_some() && *ping == match_.concerns() {
        clocks.note_ping(match_);
    }
}
