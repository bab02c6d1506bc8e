//! Stats and the leaderboard.

use super::page::{Page, bold, code, facts, isolated, mention, phrase};
use super::{Button, Reply, Words, say};
use crate::game::Mode;
use crate::model::{Leaderboard, Press, Ranked, Rating, Record, Stats, Tally};

pub(super) fn stats(words: Words, stats: &Stats) -> Reply {
    let mut page = Page::new(words);
    let title = if stats.on_server { "stats-server" } else { "stats-direct" };
    page.line(&format!("📊 {}", say!(words, title, player = mention(stats.player))));
    if stats.records.is_empty() {
        page.line(&words.get("stats-none"));
        return page.reply(Vec::new());
    }

    let mut records = stats.records.clone();
    records.sort_by_key(|record| (Mode::ALL.iter().position(|&mode| mode == record.mode), record.level));
    let (people, computer): (Vec<Record>, Vec<Record>) =
        records.iter().partition(|record| record.level.is_none());
    for record in &people {
        let rating = record.rating.map(|rating| say!(words, "stats-rating", rating = bold(shown(rating))));
        page.line(&facts([bold(words.of("mode", record.mode))].into_iter().chain(rating)));
        page.line(&tally(words, "tally", record.tally));
        page.small_print(&say!(words, "stats-streak", streak = record.streak, best = record.best_streak));
    }
    if let Some((rival, results)) = stats.head_to_head {
        page.gap();
        page.line(&say!(
            words,
            "stats-head-to-head",
            rival = mention(rival),
            tally = tally(words, "tally", results)
        ));
    }
    if !computer.is_empty() {
        page.gap();
        page.line(&format!("🤖 {}", bold(words.get("stats-computer"))));
    }
    for levels in computer.chunk_by(|a, b| a.mode == b.mode) {
        let level = |record: &Record| {
            Some(format!(
                "{} {}",
                words.of("level", record.level?),
                tally(words, "tally-short", record.tally)
            ))
        };
        page.line(&format!(
            "{}: {}",
            words.of("mode", levels[0].mode),
            facts(levels.iter().filter_map(level))
        ));
    }
    explain_provisional(&mut page, words, people.iter().filter_map(|record| record.rating));
    page.reply(Vec::new())
}

pub(super) fn leaderboard(words: Words, board: &Leaderboard) -> Reply {
    let mut page = Page::new(words);
    page.line(&facts([format!("📈 {}", bold(words.get("leaderboard-title"))), words.of("mode", board.mode)]));
    if board.rows.is_empty() {
        page.line(&say!(
            words,
            "leaderboard-empty",
            command = code(format!("/ttt start mode:{}", board.mode.name()))
        ));
        return page.reply(Vec::new());
    }
    for Ranked { rank, player, rating, tally: results } in &board.rows {
        // In bold, or Discord would renumber the lines as a list.
        let who = format!("{} {}", bold(format!("{rank}.")), isolated(words, mention(*player)));
        page.line(&facts([
            who,
            isolated(words, bold(shown(*rating))),
            tally(words, "tally-short", *results),
        ]));
    }
    page.gap();
    let player = mention(board.caller);
    page.line(&match board.own {
        Some(own) => {
            say!(words, "leaderboard-own", player = player, rank = own.rank, rating = bold(shown(own.rating)))
        }
        None => say!(words, "leaderboard-unranked", player = player),
    });
    explain_provisional(&mut page, words, board.rows.iter().chain(&board.own).map(|row| row.rating));

    let to = |page| Button::new(Press::Page { mode: board.mode, page });
    let turners = vec![
        to(board.page.saturating_sub(1)).emoji("◀️").enabled(board.page > 0),
        to(board.page.saturating_add(1)).emoji("▶️").enabled(board.has_more),
    ];
    page.reply(if board.page > 0 || board.has_more { vec![turners] } else { Vec::new() })
}

pub(super) fn rating(points: i64, provisional: bool) -> String {
    format!("{points}{}", if provisional { "?" } else { "" })
}

fn shown(value: Rating) -> String {
    rating(value.points(), value.is_provisional())
}

fn tally(words: Words, form: &str, Tally { wins, losses, draws }: Tally) -> String {
    phrase(words, say!(words, form, wins = wins, losses = losses, draws = draws))
}

fn explain_provisional(page: &mut Page, words: Words, mut ratings: impl Iterator<Item = Rating>) {
    if ratings.any(Rating::is_provisional) {
        page.small_print(&words.get("provisional"));
    }
}
