//! The statements that write a match. Each names only the columns that it changes, so that it
//! touches as few indexes as it can.

use super::row::RATING_COLUMNS;
use super::slots::{is_the_slot, with_slot};
use crate::base::{Named, clock};
use crate::game::Mark;
use crate::matches::rules::Change;
use crate::matches::state::{Ending, Match, Offer, OfferState, Play, Rematch, Stage, WAIT_AFTER_DECLINE};
use crate::messages::{Message, owe};
use crate::store::{Statement, unclaimed};

/// The FROM and WHERE that find challenges from `$from` which `$to` has only just declined.
macro_rules! just_declined {
    () => {
        "FROM matches WHERE x = $from AND o = $to AND ended_at > $declined_after AND state = 'declined'"
    };
}

/// Inserts the match and its board's message. The board is not marked as owed, since whoever makes the
/// match shows it, and failing that its clock's alarm does.
pub(super) fn insertion(new: &Match) -> Vec<Statement> {
    let sql = concat!(
        "INSERT INTO matches (id, version, turn, guild, channel, bot_present, locale, seconds, mode, state, ",
        "x, o, first_move, computer, level, moves, x_wins, o_wins, draws, clock, friendly, arena, turn_seconds, private_boards, given_moves, rules, best_play) ",
        "SELECT $id, $version, $version, $guild, $channel, $bot_present, $locale, $seconds, $mode, $state, ",
        "$x, $o, $first_move, $computer, $level, $moves, $x_wins, $o_wins, $draws, $clock, $friendly, $arena, $turn_seconds, $private, $given_moves, $rules, $best_play ",
        "WHERE NOT EXISTS (SELECT 1 FROM slots WHERE ",
        is_the_slot!(),
        ") AND NOT EXISTS (SELECT 1 ",
        just_declined!(),
        ") ON CONFLICT DO NOTHING"
    );
    let challenge = if let Stage::Challenge(challenge) = new.stage { Some(challenge) } else { None };
    let series = new.play().map(|play| play.series).unwrap_or_default();
    let row = with_slot(with_version(sql, new), new.place.channel, new.slots().next());
    let row = with_players(with_target(row, new), new)
        .with("guild", new.place.guild)
        .with("bot_present", new.place.bot_present)
        .with_text("locale", &*new.locale)
        .with_mode(new.mode())
        .with_text("best_play", new.best_play().map(Named::name))
        .with_text("state", new.stage.name())
        .with_text("first_move", challenge.map(|challenge| challenge.first.name()))
        .with("turn_seconds", challenge.map(|challenge| challenge.turn_seconds))
        .with_text("clock", new.terms.clock.map(Named::name))
        .with("friendly", new.terms.is_friendly)
        .with("arena", new.terms.tournament)
        .with("private", !new.is_public())
        .with_cells("moves", new.play().map_or(&[], |play| play.game.moves()))
        .with("given_moves", new.play().and_then(|play| u8::try_from(play.given_moves?).ok()))
        .with("x_wins", series.wins.x)
        .with("o_wins", series.wins.o)
        .with("draws", series.draws);
    let board = new.is_public().then(|| Message { wanted: 0, ..new.board_message() }.insertion());
    [row].into_iter().chain(board).collect()
}

/// Finds when the target of this challenge last declined its author, if that is too recent.
pub(super) fn last_decline(new: &Match) -> Statement {
    with_target(Statement::new(concat!("SELECT MAX(ended_at) AS at ", just_declined!())), new)
}

/// A challenge gets new terms.
pub(super) fn amendment(next: &Match) -> Statement {
    let sql = "UPDATE matches SET version = $version, turn = $version, turn_began_at = NULL, seconds = $seconds, \
                   mode = $mode, rules = $rules, best_play = $best_play, clock = $clock, turn_seconds = $turn_seconds \
               WHERE id = $id AND version = $version - 1";
    with_version(sql, next)
        .with("seconds", next.seconds)
        .with_mode(next.mode())
        .with_text("best_play", next.best_play().map(Named::name))
        .with_text("clock", next.terms.clock.map(Named::name))
        .with("turn_seconds", next.turn_seconds())
}

/// A challenge becomes a game.
pub(super) fn beginning(next: &Match) -> Statement {
    let sql = concat!(
        "UPDATE matches SET version = $version, turn = $version, turn_began_at = NULL, state = 'playing', ",
        "first_move = NULL, seconds = $seconds, x = $x, o = $o, computer = $computer, level = $level ",
        "WHERE id = $id AND version = $version - 1"
    );
    with_players(with_version(sql, next), next)
}

/// A move, an undo, a hint or an offer, in a game that goes on.
pub(super) fn progress(next: &Match) -> Statement {
    let sql = concat!(
        "UPDATE matches SET version = $version, turn = $turn, turn_began_at = CASE WHEN turn = $turn THEN turn_began_at END, \
             moves = $moves, undos = $undos, hinted = $hinted, x_declined = $x_declined, o_declined = $o_declined \
         WHERE id = $id AND version = $version - 1 AND ",
        unclaimed!()
    );
    let play = next.play().expect("only a game makes progress");
    with_version(sql, next)
        .with("turn", next.turn)
        .with_cells("moves", play.game.moves())
        .with("undos", play.undos)
        .with("hinted", play.was_hinted)
        .with("x_declined", play.was_declined.x)
        .with("o_declined", play.was_declined.o)
}

pub(super) fn lapse(next: &Match) -> Statement {
    let sql = "UPDATE matches SET version = $version, turn = $version, state = $state, ended_at = $now \
               WHERE id = $id AND version = $version - 1";
    with_version(sql, next).with_text("state", next.stage.name()).with("now", clock::now().as_millisecond())
}

pub(super) fn ending(next: &Match, play: &Play, ending: &Ending) -> Statement {
    let sql = "UPDATE matches SET version = $version, turn = $version, state = $state, \
                   moves = $moves, ended_at = $at, winner = $winner, draw_reason = $draw_reason, \
                   had_excluded_player = $had_excluded_player, x_declined = 0, o_declined = 0, \
                   x_rating = $x_rating, x_gain = $x_gain, x_provisional = $x_provisional, \
                   o_rating = $o_rating, o_gain = $o_gain, o_provisional = $o_provisional \
               WHERE id = $id AND version = $version - 1";
    let statement = with_version(sql, next)
        .with_text("state", next.stage.name())
        .with_cells("moves", play.game.moves())
        .with("at", ending.at)
        .with("had_excluded_player", ending.had_excluded_player)
        .with_text("winner", ending.verdict.winner().map(Mark::name))
        .with_text("draw_reason", ending.verdict.draw_reason().map(Named::name));
    Mark::BOTH.into_iter().fold(statement, |statement, mark| {
        let (change, [rating, gain, provisional]) =
            (ending.ratings.map(|ratings| ratings[mark]), RATING_COLUMNS[mark]);
        statement
            .with(rating, change.map(|change| change.after))
            .with(gain, change.map(|change| change.gain))
            .with(provisional, change.map(|change| change.provisional))
    })
}

pub(super) fn rematch(next: &Match) -> Statement {
    let (rematch, mode) = match next.ending().map(|ending| ending.rematch) {
        None | Some(Rematch::Unasked) => (None, None),
        Some(Rematch::OfferedBy(mark, mode)) => (Some(mark.name()), Some(mode.spelling())),
        Some(Rematch::Started) => (Some("started"), None),
    };
    let sql = "UPDATE matches SET version = $version, rematch = $rematch, rematch_mode = $mode \
               WHERE id = $id AND version = $version - 1";
    with_version(sql, next).with_text("rematch", rematch).with("mode", mode)
}

pub(super) fn owe_board(next: &Match) -> Statement {
    owe(next.id.board_key(), next.version)
}

pub(super) fn owe_pings(next: &Match, change: &Change) -> impl Iterator<Item = Statement> {
    next.pings_for(change.missed).map(|ping| ping.owing())
}

/// Makes or closes an offer. Its message is then owed, unless private boards show it.
pub(super) fn offer(next: &Match, offer: Offer) -> Vec<Statement> {
    let sql = "INSERT INTO offers (match_id, offer_number, offer_kind, offer_by, state) VALUES ($id, $number, $kind, $by, $state) \
               ON CONFLICT (match_id, offer_number) DO UPDATE SET state = $state";
    let storing = Statement::new(sql)
        .with("id", next.id)
        .with("number", offer.number)
        .with_text("kind", offer.kind.name())
        .with_text("by", offer.by.name())
        .with_text("state", offer.state.name());
    let message = next.offer_message(offer);
    match offer.state {
        _ if !next.is_public() => vec![storing],
        OfferState::Open => vec![storing, message.insertion()],
        _ => vec![storing, owe(message.key, message.wanted)],
    }
}

fn with_version(sql: &'static str, match_: &Match) -> Statement {
    Statement::required(sql).with("id", match_.id).with("version", match_.version)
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
        .with("seconds", match_.seconds)
        .with("x", x)
        .with("o", o)
        .with_text("computer", computer.map(|(mark, _)| mark.name()))
        .with_text("level", computer.map(|(_, level)| level.name()))
}
