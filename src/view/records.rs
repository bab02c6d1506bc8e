//! Stats and the leaderboard.

use super::page::{Page, bold, code, facts, isolated, mention, phrase};
use super::{Button, Reply, Words, say};
use crate::game::Mode;
use crate::model::{Leaderboard, Press, Ranked, Rating, Record, Stats, Tally};

/// Each line starts with its figures, which are of one width so that they stand in columns.
pub(super) fn stats(words: Words, stats: &Stats) -> Reply {
    let mut page = Page::new(words);
    let title = if stats.on_server { "stats-server" } else { "stats-direct" };
    page.line(&format!("📊 {}", say!(words, title, player = mention(stats.player))));
    if stats.records.is_empty() {
        page.line(&words.get("stats-none"));
        return page.reply(Vec::new());
    }
    page.small_print(&words.get("stats-columns"));

    let mut records = stats.records.clone();
    records.sort_by_key(|record| (Mode::ALL.iter().position(|&mode| mode == record.mode), record.level));
    let tallies = records.iter().map(|record| record.tally).chain(stats.head_to_head.map(|(_, tally)| tally));
    let width = tallies.flat_map(figures).map(|figure| figure.to_string().len()).max().unwrap_or_default();
    let columns = |tally| figures(tally).map(|figure| code(format!("{figure:\u{a0}>width$}"))).join(" ");

    let (people, computer): (Vec<Record>, Vec<Record>) =
        records.iter().partition(|record| record.level.is_none());
    if !people.is_empty() {
        page.line(&format!("👥 {}", bold(words.get("stats-people"))));
    }
    for record in &people {
        let rating = record
            .rating
            .map(|rating| say!(words, "stats-rating", rating = isolated(words, bold(shown(rating)))));
        let about = facts([words.of("mode", record.mode)].into_iter().chain(rating));
        page.line(&format!("{} {about}", columns(record.tally)));
        if record.best_streak > 1 {
            page.small_print(&say!(words, "stats-streak", streak = record.streak, best = record.best_streak));
        }
    }
    if let Some((rival, results)) = stats.head_to_head {
        page.line(&format!(
            "{} {}",
            columns(results),
            say!(words, "stats-head-to-head", rival = mention(rival))
        ));
    }
    if !computer.is_empty() {
        page.line(&format!("🤖 {}", bold(words.get("stats-computer"))));
    }
    for record in &computer {
        let level = record.level.map(|level| words.of("level", level));
        let about = facts([words.of("mode", record.mode)].into_iter().chain(level));
        page.line(&format!("{} {about}", columns(record.tally)));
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
        page.line(&facts([who, isolated(words, bold(shown(*rating))), tally(words, *results)]));
    }
    page.gap();
    let player = mention(board.caller);
    page.line(&match board.own {
        Some(own) => {
            say!(
                words,
                "leaderboard-own",
                player = player,
                rank = own.rank,
                rating = isolated(words, bold(shown(own.rating)))
            )
        }
        None => say!(words, "leaderboard-unranked", player = player),
    });
    explain_provisional(&mut page, words, board.rows.iter().chain(&board.own).map(|row| row.rating));

    let turners =
        Button::page_turners(board.page, board.has_more, |page| Press::Page { mode: board.mode, page });
    page.reply(turners.into_iter().collect())
}

pub(super) fn rating(points: i64, provisional: bool) -> String {
    format!("{}{points}", if provisional { "≈" } else { "" })
}

fn shown(value: Rating) -> String {
    rating(value.points(), value.is_provisional())
}

fn tally(words: Words, Tally { wins, losses, draws }: Tally) -> String {
    phrase(words, say!(words, "tally-short", wins = wins, losses = losses, draws = draws))
}

fn figures(Tally { wins, losses, draws }: Tally) -> [i64; 3] {
    [wins, losses, draws]
}

fn explain_provisional(page: &mut Page, words: Words, mut ratings: impl Iterator<Item = Rating>) {
    if ratings.any(Rating::is_provisional) {
        page.small_print(&words.get("provisional"));
    }
}
