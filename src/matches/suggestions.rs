//! What is offered while a cell or some rules are being typed.

use std::time::Duration;

use tokio::time::timeout;

use super::choosing::reachable;
use super::state::Match;
use crate::game::{Cell, Mode};
use crate::request::{Caller, Suggestion, is_too_long, plain, read_rules};
use crate::screen::{Words, facts, limits};
use crate::store::{self, Session};

/// Suggestions cannot be deferred, so the store is given up on before an interaction would be.
const TIME_FOR_THE_STORE: Duration = Duration::from_millis(1200);
const RECENT_GAMES: u8 = 15;

/// The legal cells that contain what has been typed so far. If the text names a cell, that one comes first.
pub(super) async fn cells(db: Session<'_>, caller: &Caller, typed: &str) -> Vec<Suggestion> {
    if is_too_long(typed) {
        return Vec::new();
    }
    let own = reachable(in_time(db.open_in(caller.place.channel, caller.user)).await, caller.user, false);
    let is_own_turn = |game: &Match| game.concerns() == Some(caller.user);
    let likeliest =
        own.chunk_by(|one, next| is_own_turn(one) == is_own_turn(next)).next().unwrap_or_default();
    let (part, mut cells) = (typed.trim().to_lowercase(), Vec::<(bool, Cell)>::new());
    for game in likeliest.iter().filter_map(Match::live).map(|play| &play.game) {
        let named = game.read_move(typed).ok();
        for cell in game.legal_moves() {
            let fits = Some(cell) == named || cell.to_string().contains(&part);
            if fits && cells.iter().all(|&(_, listed)| listed != cell) {
                cells.push((Some(cell) == named, cell));
            }
        }
    }
    cells.sort_by_key(|&(is_named, _)| !is_named);
    cells.iter().map(|(_, cell)| Suggestion { label: cell.to_string(), value: cell.to_string() }).collect()
}

/// The games on offer and the server's latest, of those that contain what has been typed so far. What was
/// typed comes first if it is a game, and otherwise last, with what is wrong with it.
pub(super) async fn rules(db: Session<'_>, caller: &Caller, words: Words, typed: &str) -> Vec<Suggestion> {
    let recent = match caller.place.guild {
        Some(guild) if !is_too_long(typed) => in_time(db.recent_rules(guild, RECENT_GAMES)).await,
        _ => Vec::new(),
    };
    let offered = Mode::named().map(|(_, mode)| mode).filter(|mode| mode.custom().is_some());
    let known = offered.chain(recent.into_iter().filter(|mode| mode.own_name().is_none()));

    let (read, part) = (read_rules(typed), plain(typed.trim()));
    let fits = |&mode: &Mode| {
        let texts = [mode.own_name().unwrap_or_default(), &of_game(words, mode).label].map(plain);
        read != Ok(mode) && texts.iter().any(|text| text.contains(&part))
    };
    let games = read.clone().into_iter().chain(known.filter(fits));
    let mut suggestions: Vec<_> = games.map(|mode| of_game(words, mode)).collect();
    // The start of a name is no mistake.
    let may_be_a_name = !suggestions.is_empty() && !part.starts_with(|c: char| c.is_ascii_digit());
    if let (Err(refusal), false) = (&read, may_be_a_name) {
        let label = shortened(&refusal.explain(words).content.replace('`', ""));
        // To pick it is to be refused, with the whole of the reason.
        let value = if is_too_long(typed.trim()) { "?" } else { typed.trim() };
        suggestions.push(Suggestion { label, value: value.to_owned() });
    }
    suggestions
}

fn of_game(words: Words, mode: Mode) -> Suggestion {
    let summary = mode.own_name().map(|name| words.get(&format!("summary-{name}")));
    Suggestion { label: facts(summary.into_iter().chain([mode.spelling()])), value: mode.spelling() }
}

fn shortened(text: &str) -> String {
    match text.chars().nth(limits::CHOICE_LENGTH) {
        Some(_) => text.chars().take(limits::CHOICE_LENGTH - 1).chain(['…']).collect(),
        None => text.to_owned(),
    }
}

async fn in_time<T>(read: impl Future<Output = store::Result<Vec<T>>>) -> Vec<T> {
    let warn = |error: &_| tracing::error!("the database failed: {error}");
    timeout(TIME_FOR_THE_STORE, read)
        .await
        .ok()
        .and_then(|rows| rows.inspect_err(warn).ok())
        .unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_named_games_label_fits_and_reads_as_that_game() {
        for (words, (_, mode)) in
            Words::all().flat_map(|words| Mode::named().map(move |named| (words, named)))
        {
            let Suggestion { label, value } = of_game(words, mode);
            assert!(label.chars().count() <= limits::CHOICE_LENGTH, "{label}");
            assert_eq!([read_rules(&label), read_rules(&value)], [Ok(mode), Ok(mode)]);
        }
    }
}
