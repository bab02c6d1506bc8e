//! Writing matches. Every write is conditional on the version that was read.

use super::claims::unclaimed;
use super::error::{Result, StoreError};
use super::seats::{self, Seats};
use super::statement::Statement;
use super::{Session, entrants, match_row, offers, results};
use crate::base::{Named, clock};
use crate::model::{Match, Play, Refusal, Reminder, Stage, WAIT_AFTER_DECLINE};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Written {
    Done,
    /// The row has changed since it was read.
    Stale,
    /// Another match is in the way.
    Refused(Refusal),
}

/// The challenges like this one that its target has only just declined.
macro_rules! just_declined {
    () => {
        "FROM matches WHERE x = $from AND o = $to AND ended_at > $declined_after AND state = 'declined'"
    };
}

impl Session<'_> {
    /// Stores a new challenge or game, unless one of its people is playing in the channel, or has
    /// only just declined.
    pub async fn insert(self, new: &Match) -> Result<Written> {
        let written = self.confirm(self.seat(new, || insertion(new), None).await, &mut new.clone()).await?;
        let (Written::Stale, Some(by)) = (&written, new.concerns().filter(|_| new.play().is_none())) else {
            return Ok(written);
        };
        let query = Statement::new(concat!("SELECT MAX(ended_at) AS at ", just_declined!()));
        let declined = self.read(with_target(query, new)).await?;
        Ok(match declined.first().map(|row| row.get::<Option<i64>>("at")).transpose()?.flatten() {
            Some(at) => Written::Refused(Refusal::JustDeclined {
                by,
                until: at / 1000 + WAIT_AFTER_DECLINE.as_secs().cast_signed(),
            }),
            None => written,
        })
    }

    /// Replaces the version before `next`. A result is counted in the same transaction, and
    /// `next` then receives the changes in rating.
    pub async fn update(self, previous: &Stage, next: &mut Match) -> Result<Written> {
        let done_or_stale = |is_done| if is_done { Written::Done } else { Written::Stale };
        let written = match (previous, &next.stage) {
            (Stage::Challenge(_), Stage::Playing(_)) => self.seat(next, || beginning(next), None).await,
            (Stage::Playing(_), Stage::Over(..)) => {
                results::record(self, previous, next).await.map(done_or_stale)
            }
            (Stage::Playing(before), Stage::Playing(after)) if is_plain_move(before, after) => {
                self.write_in_one_trip(Vec::new(), plain_move(next)).await.map(done_or_stale)
            }
            _ => self
                .write([amendment(next)].into_iter().chain(offers::change(previous, next)).collect())
                .await
                .map(done_or_stale),
        };
        self.confirm(written, next).await
    }

    /// Marks a finished game's rematch as started and stores it, or does neither.
    pub async fn begin_rematch(self, finished: &Match, new: &Match) -> Result<Written> {
        self.confirm(self.seat(new, || insertion(new), Some(finished)).await, &mut new.clone()).await
    }

    /// True for the first to ask about this turn, whatever process that is.
    pub async fn claim_reminder(self, match_: &Match, which: Reminder) -> Result<bool> {
        let sql = match which {
            Reminder::First => {
                "UPDATE matches SET reminded = turn WHERE id = $id AND turn = $turn AND reminded < turn"
            }
            Reminder::Last => {
                "UPDATE matches SET reminded = turn, warned = turn WHERE id = $id AND turn = $turn AND warned < turn"
            }
        };
        self.write(vec![Statement::required(sql).with("id", match_.id).with("turn", match_.turn)]).await
    }

    /// Stores a challenge or a game's first version, with its seats. If that fails, it finds out why.
    async fn seat(
        self,
        match_: &Match,
        storing: impl Fn() -> Statement,
        amended: Option<&Match>,
    ) -> Result<Written> {
        loop {
            let first = amended.map(amendment).into_iter().chain(entrants::pairing(match_));
            if self.write(first.chain([storing()]).chain(seats::taking(match_)).collect()).await? {
                return Ok(Written::Done);
            }
            match self.look_at_seats(match_.place.channel, match_.committed(), Some(match_.id)).await? {
                Seats::Freed => {}
                Seats::Free => return Ok(Written::Stale),
                Seats::Taken(person, game) => {
                    return Ok(Written::Refused(Refusal::AlreadyPlaying(person, game)));
                }
            }
        }
    }

    /// A write that was cut off counts as made if the row is then seen to be as it was meant.
    async fn confirm(self, written: Result<Written>, meant: &mut Match) -> Result<Written> {
        if let Err(StoreError::Unconfirmed(_)) = written
            && let Ok(Some(stored)) = self.load(meant.id).await
            && (stored.version, &stored.stage) == (meant.version, &meant.stage)
        {
            return Ok(Written::Done);
        }
        written
    }
}

fn is_plain_move(before: &Play, after: &Play) -> bool {
    after.game.moves().len() > before.game.moves().len()
        && before.offer.is_none()
        && before.was_declined == after.was_declined
}

/// Most clicks are this, so it names as few columns as it can.
fn plain_move(next: &Match) -> Statement {
    let sql = concat!(
        "UPDATE matches SET version = $version, turn = $version, turn_began_at = NULL, moves = $moves \
         WHERE id = $id AND version = $version - 1 AND ",
        unclaimed!()
    );
    Statement::required(sql)
        .with("version", next.version)
        .with_cells("moves", match_row::moves(next))
        .with("id", next.id)
}

/// A change that concerns no other row. It names only its own columns, so it touches no index.
fn amendment(next: &Match) -> Statement {
    let statement = match &next.stage {
        Stage::Challenge(_) => unreachable!("nothing turns back into a challenge"),
        Stage::Playing(play) => offers::with_offer(Statement::required(
            "UPDATE matches SET version = $version, turn = $turn, \
             turn_began_at = CASE WHEN turn = $turn THEN turn_began_at END, \
             moves = $moves, undos = $undos, hinted = $hinted, x_declined = $x_declined, o_declined = $o_declined, \
             offer_number = $offer_number, offer_kind = $offer_kind, offer_by = $offer_by \
             WHERE id = $id AND version = $version - 1",
        ), play.offer)
        .with("x_declined", play.was_declined.x)
        .with("o_declined", play.was_declined.o)
        .with("turn", next.turn)
        .with_cells("moves", match_row::moves(next))
        .with("undos", play.undos)
        .with("hinted", play.was_hinted),
        Stage::Lapsed(..) => Statement::required(
            "UPDATE matches SET version = $version, turn = $version, owed = $version, state = $state, ended_at = $now \
             WHERE id = $id AND version = $version - 1",
        )
        .with_text("state", next.stage.name())
        .with("now", clock::now().as_millisecond()),
        // A rematch that starts with no offer, as against the computer, leaves the old board as it is.
        Stage::Over(_, ending) => Statement::required(
            "UPDATE matches SET version = $version, rematch = $rematch, \
             owed = CASE WHEN rematch IS NULL AND $rematch = 'started' THEN owed ELSE $version END \
             WHERE id = $id AND version = $version - 1",
        )
        .with_text("rematch", match_row::rematch(ending.rematch)),
    };
    statement.with("id", next.id).with("version", next.version)
}

fn insertion(new: &Match) -> Statement {
    let sql = concat!(
        "INSERT INTO matches (id, version, turn, guild, channel, bot_present, locale, seconds, mode, state, ",
        "x, o, first_move, computer, level, moves, x_wins, o_wins, draws, clock, friendly, arena, turn_seconds) ",
        "SELECT $id, $version, $version, $guild, $channel, $bot_present, $locale, $seconds, $mode, $state, ",
        "$x, $o, $first_move, $computer, $level, '', $x_wins, $o_wins, $draws, $clock, $friendly, $arena, $turn_seconds ",
        "WHERE NOT EXISTS (SELECT 1 FROM seats WHERE channel = $channel AND player = $x) AND NOT EXISTS (SELECT 1 ",
        just_declined!(),
        ") ON CONFLICT DO NOTHING"
    );
    let (mode, challenge) = match &new.stage {
        Stage::Challenge(challenge) | Stage::Lapsed(challenge, _) => (challenge.mode, Some(challenge)),
        Stage::Playing(play) | Stage::Over(play, _) => (play.game.mode(), None),
    };
    let series = new.play().map(|play| play.series).unwrap_or_default();
    with_players(with_target(Statement::required(sql), new), new)
        .with("guild", new.place.guild)
        .with("channel", new.place.channel)
        .with("bot_present", new.place.bot_present)
        .with_text("locale", &*new.locale)
        .with_text("mode", mode.name())
        .with_text("state", new.stage.name())
        .with_text("first_move", challenge.map(|challenge| challenge.first.name()))
        .with("turn_seconds", challenge.and_then(|challenge| challenge.turn_seconds))
        .with_text("clock", new.terms.clock.map(Named::name))
        .with("friendly", new.terms.is_friendly)
        .with("arena", new.terms.arena)
        .with("x_wins", series.wins.x)
        .with("o_wins", series.wins.o)
        .with("draws", series.draws)
}

/// A challenge becomes a game.
fn beginning(next: &Match) -> Statement {
    let sql = concat!(
        "UPDATE matches SET version = $version, turn = $version, turn_began_at = NULL, state = 'playing', ",
        "first_move = NULL, seconds = $seconds, x = $x, o = $o, computer = $computer, level = $level ",
        "WHERE id = $id AND version = $version - 1"
    );
    with_players(Statement::required(sql), next)
}

fn with_target(statement: Statement, new: &Match) -> Statement {
    let [from, to] = new.people().map(|person| person.filter(|_| new.play().is_none()));
    let declined_after = (clock::now() - WAIT_AFTER_DECLINE).as_millisecond();
    statement.with("from", from).with("to", to).with("declined_after", declined_after)
}

/// What a new row and a game's first version both set.
fn with_players(statement: Statement, match_: &Match) -> Statement {
    let [x, o] = match_.people();
    let computer = match_.play().and_then(Play::computer);
    statement
        .with("id", match_.id)
        .with("version", match_.version)
        .with("seconds", match_.seconds)
        .with("x", x)
        .with("o", o)
        .with_text("computer", computer.map(|(mark, _)| mark.name()))
        .with_text("level", computer.map(|(_, level)| level.name()))
}
