//! Seats: each player's one private message, drawn from where they stand.
//!
//! Nothing of a seat is stored. Only the token of a click reaches it, and a restart loses those.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use futures_util::{StreamExt, TryStreamExt, stream};

use super::runner::Arenas;
use super::screens;
use super::standings::{Activity, ArenaId, ArenaPhase, SEAT, Standings, here};
use crate::base::{ChannelId, Locks, Place, Recent, UserId};
use crate::matches::{Address, Focus, Match, MatchId, Private};
use crate::messages::{Message, MessageKey, Notice, Status, Update};
use crate::request::{Answer, Caller, Refusal, Result};
use crate::store::Session;

/// As long as a token lasts.
const REMEMBERED_FOR: Duration = Duration::from_mins(15);
const MOST_REMEMBERED: usize = 100_000;
/// Few enough to leave connections to the database for everyone else.
const DRAWN_AT_ONCE: usize = 4;

pub(super) struct Seats {
    drawn: Recent<(ArenaId, UserId), Drawn>,
    /// Held while a seat is drawn and numbered, so that a higher version never shows an older state.
    drawing: Locks<(ArenaId, UserId)>,
    last_version: AtomicU32,
}

/// How a seat was last drawn.
#[derive(Clone)]
struct Drawn {
    channel: ChannelId,
    locale: Arc<str>,
    shows: Shows,
    /// Of its game, or 0.
    game_version: u32,
}

/// A seat is redrawn when this changes. The phase is `None` during a game, since a live board does not show it.
type Shows = (Activity, Option<ArenaPhase>);

/// A seat that is to be drawn.
#[derive(Clone, Copy)]
struct Seat {
    arena: ArenaId,
    place: Place,
    player: UserId,
    /// The game that it probably shows. If that is still open, the store need not be asked.
    game: Option<MatchId>,
}

impl Seats {
    pub fn new() -> Self {
        let (drawing, last_version) = Default::default();
        Self { drawn: Recent::new(MOST_REMEMBERED, REMEMBERED_FOR), drawing, last_version }
    }

    pub fn tidy(&self) {
        self.drawn.tidy();
    }
}

impl Arenas {
    pub(super) async fn answer_with_seat(
        &self,
        db: Session<'_>,
        caller: &Caller,
        arena: ArenaId,
    ) -> Result<Answer> {
        let seat = Seat { arena, place: caller.place, player: caller.user, game: None };
        Ok(self.draw(db, seat, Some(&caller.locale), None).await?.into())
    }

    /// Answers a request about a game with the caller's seat. If the game has changed, the opponent's is edited.
    pub async fn answer_in_game(
        &self,
        db: Session<'_>,
        caller: &Caller,
        game: &Match,
        focus: Focus,
    ) -> Result<Answer> {
        let (own, others): (Vec<_>, Vec<_>) = seats_in(game).partition(|seat| seat.player == caller.user);
        let own = *own.first().ok_or(Refusal::new("not-your-game"))?;
        let is_behind = |seat: &Seat| {
            self.seats.drawn.get(&(seat.arena, seat.player)).is_none_or(|drawn| {
                drawn.shows.0 == Activity::Playing(game.id) && drawn.game_version < game.version
            })
        };
        let drawing = self.draw(db, own, Some(&caller.locale), Some((game, focus)));
        // Should the opponent's fail, the turn's clock or the arena's next round sees to it.
        let (update, _) = tokio::join!(drawing, self.show(others.into_iter().filter(is_behind).collect()));
        Ok(update.map_err(|_| Refusal::UNCONFIRMED)?.into())
    }

    pub(super) async fn show_game(self: Arc<Self>, game: Box<Match>) {
        // Should this fail, the turn's clock or the arena's next round sees to it.
        self.show(seats_in(&game).collect()).await.ok();
    }

    /// Edits the seats whose players no longer stand where they show them.
    pub(super) async fn show_outdated_seats(&self, standings: &Standings, place: Place) -> Result<()> {
        let arena = standings.arena.id;
        let outdated = |((_, player), drawn): ((_, UserId), Drawn)| {
            let game = standings.entrant(player).and_then(|entrant| entrant.live_game());
            (drawn.shows != shows(standings.activity(player), standings.arena.phase)).then_some(Seat {
                arena,
                place,
                player,
                game,
            })
        };
        let seats = self.seats.drawn.matching(|&(of, _)| of == arena);
        self.show(seats.into_iter().filter_map(outdated).collect()).await
    }

    /// Another process has answered the caller, perhaps with a new seat that this one cannot reach.
    pub fn note_seat_replaced(&self, caller: &Caller) {
        for ((arena, player), drawn) in self.seats.drawn.matching(|&(_, player)| player == caller.user) {
            if drawn.channel == caller.place.channel {
                self.notices.send(Notice::Replaced(key(arena, player)));
            }
        }
    }

    async fn show(&self, seats: Vec<Seat>) -> Result<()> {
        let show = |seat| async move {
            self.notices.update(self.draw(self.store.session(), seat, None, None).await?);
            Ok(())
        };
        stream::iter(seats).map(Ok).try_for_each_concurrent(DRAWN_AT_ONCE, show).await
    }

    /// `locale` is that of the player's click, if there is one. A focus counts only while the game that it
    /// was asked for has not changed.
    async fn draw(
        &self,
        db: Session<'_>,
        Seat { arena, place, player, game }: Seat,
        locale: Option<&str>,
        focus: Option<(&Match, Focus)>,
    ) -> Result<Update> {
        let _drawing = db.queue_for(self.seats.drawing.lock((arena, player))).await?;
        let known_locale = || self.seats.drawn.get(&(arena, player)).map(|drawn| drawn.locale);
        let locale = locale.map(Arc::from).or_else(known_locale).unwrap_or_default();
        let words = self.settings.words(place.guild, &locale);
        let version = self.seats.last_version.fetch_add(1, Ordering::Relaxed).wrapping_add(1);
        let message = Message { wanted: version, ..Message::new(key(arena, player), place, &locale) };
        let note = |shows, game_version| {
            self.seats
                .drawn
                .insert((arena, player), Drawn { channel: place.channel, locale, shows, game_version });
        };
        let board = |game: Match, standings: Option<&Standings>| {
            let focus = focus.filter(|(asked, _)| (asked.id, asked.version) == (game.id, game.version));
            let private = Private {
                viewer: player,
                focus: focus.map(|(_, focus)| focus).unwrap_or_default(),
                refresh: screens::refresh_button(arena),
                standing: standings
                    .map(|standings| screens::standing(words, standings, player))
                    .unwrap_or_default(),
                next_game: standings.and_then(|standings| screens::next_game_on_seat(words, standings.arena)),
            };
            self.matches.private_board(game, words, private, message.clone())
        };

        if let Some(live) = game.and_then(|id| self.matches.cached(Address::new(place, id))) {
            note((Activity::Playing(live.id), None), live.version);
            return Ok(board(live, None));
        }
        let (mut standings, of_standings) = here(db.standings(arena).await?, place)?;
        let game = match standings.activity(player) {
            Activity::Playing(id) | Activity::HasPlayed(id) => {
                match self.matches.read(db, Address::new(place, id)).await {
                    Err(refusal) if refusal == Refusal::GAME_GONE => None,
                    read => Some(read?),
                }
            }
            Activity::Idle | Activity::SignedUp | Activity::Waiting(_) => None,
        };
        if game
            .as_ref()
            .is_some_and(|game| !game.is_open() && standings.activity(player) == Activity::Playing(game.id))
        {
            // It ended between the two reads, so the standings lack its points.
            (standings, _) = here(db.standings(arena).await?, place)?;
        }
        Ok(if let Some(game) = game {
            let activity =
                if game.is_open() { Activity::Playing(game.id) } else { Activity::HasPlayed(game.id) };
            note(shows(activity, standings.arena.phase), game.version);
            board(game, Some(&standings))
        } else {
            note(shows(standings.activity(player), standings.arena.phase), 0);
            let reply = screens::seat(words, &standings, player, of_standings.link());
            Update { status: Status::Lingering, ..Update::new(message, reply) }
        })
    }
}

fn seats_in(game: &Match) -> impl Iterator<Item = Seat> {
    let seat =
        |player| Some(Seat { arena: game.terms.tournament?, place: game.place, player, game: Some(game.id) });
    game.people().into_iter().flatten().filter_map(seat)
}

fn shows(activity: Activity, phase: ArenaPhase) -> Shows {
    (activity, (!matches!(activity, Activity::Playing(_))).then_some(phase))
}

fn key(arena: ArenaId, player: UserId) -> MessageKey {
    MessageKey { viewer: Some(player), ..MessageKey::public(SEAT, arena.0, 0) }
}
