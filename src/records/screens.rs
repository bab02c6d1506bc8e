//! Stats, the leaderboard and the end of a season.

#![warn(clippy::wildcard_enum_match_arm)]

use super::buttons::Press;
use super::leaderboard::{Leaderboard, Ranked, Ranking};
use super::rating::Rating;
use super::stats::{Record, Stats, Tally};
use crate::game::Mode;
use crate::screen::{Button, Menu, Page, Reply, Words, bold, code, facts, isolated, mention, phrase, say};

pub(crate) const MEDALS: [&str; 3] = ["🥇", "🥈", "🥉"];

/// Other features can add a line `under_title`, and one `under_people`, the games against people.
pub(crate) fn stats_screen(
    words: Words,
    stats: &Stats,
    under_title: Option<&str>,
    under_people: Option<&str>,
) -> Reply {
    let full = draw_stats(words, stats, [under_title, under_people], true);
    // Only thousands of games in every mode and at every level can make it too long.
    if full.check_limits().is_ok() {
        full
    } else {
        draw_stats(words, stats, [under_title, under_people], false)
    }
}

fn draw_stats(
    words: Words,
    stats: &Stats,
    [under_title, under_people]: [Option<&str>; 2],
    with_streaks: bool,
) -> Reply {
    let mut page = Page::new(words);
    let title = if stats.on_server { "stats-server" } else { "stats-direct" };
    page.line(&format!("📊 {}", say!(words, title, player = mention(stats.player))));
    if let Some(line) = under_title {
        page.line(line);
    }
    // An arena can be won by forfeits alone, which make no record.
    if stats.records.is_empty() && under_people.is_none() {
        page.line(&words.get("stats-none"));
        return page.reply(Vec::new());
    }

    let mut records = stats.records.clone();
    let place = |record: &Record| Mode::ALL.iter().take_while(|&&mode| Some(mode) != record.mode).count();
    records.sort_by_key(|record| (place(record), record.level));
    let title =
        |record: &Record| words.get(&format!("mode-{}", record.mode.map_or(Mode::CUSTOM, Mode::name)));

    let (people, computer): (Vec<Record>, Vec<Record>) =
        records.iter().partition(|record| record.level.is_none());
    if !people.is_empty() {
        page.line(&format!("👥 {}", bold(words.get("stats-people"))));
    }
    for record in &people {
        let rating = record
            .rating
            .map(|rating| say!(words, "stats-rating", rating = isolated(words, bold(shown(rating)))));
        page.line(&facts([title(record), tally(words, record.tally)].into_iter().chain(rating)));
        if with_streaks && record.best_streak > 1 {
            page.small_print(&say!(words, "stats-streak", streak = record.streak, best = record.best_streak));
        }
    }
    if let Some((rival, results)) = stats.head_to_head {
        page.line(&facts([say!(words, "stats-head-to-head", rival = mention(rival)), tally(words, results)]));
    }
    if let Some(line) = under_people {
        page.line(line);
    }
    if !computer.is_empty() {
        page.line(&format!("🤖 {}", bold(words.get("stats-computer"))));
    }
    for record in &computer {
        let level = record.level.map(|level| words.of("level", level));
        let about = [title(record)].into_iter().chain(level);
        page.line(&facts(about.chain([tally(words, record.tally)])));
    }
    if people.iter().filter_map(|record| record.rating).any(Rating::is_provisional) {
        page.small_print(&words.get("provisional"));
    }
    page.reply(Vec::new())
}

pub(super) fn leaderboard(words: Words, board: &Leaderboard) -> Reply {
    let press = |mode| Press::Ranking { season: board.of.season, mode };
    let menu = Menu::new(words.get("menu-ranking"), press, |mode| words.of("mode", mode));
    Reply { menus: vec![menu], ..ranking(words, board) }
}

fn ranking(words: Words, board: &Leaderboard) -> Reply {
    let mut page = Page::new(words);
    let Ranking { mode, season, .. } = board.of;
    let title = [format!("📈 {}", bold(words.get("leaderboard-title"))), words.of("mode", mode)];
    page.line(&facts(
        title.into_iter().chain((board.current_season > 1).then(|| say!(words, "season", season = season))),
    ));
    if board.rows.is_empty() && season < board.current_season {
        page.line(&words.get("season-empty"));
        return page.reply(Vec::new());
    }
    if board.rows.is_empty() {
        page.line(&say!(
            words,
            "leaderboard-empty",
            command = code(format!("/ttt start mode:{}", mode.name()))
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
    explain_ranking(&mut page, words, board.rows.iter().chain(&board.own));

    let turners = Button::page_turners(board.page, board.has_more, |page| Press::Page { mode, season, page });
    page.reply(turners.into_iter().collect())
}

pub(super) fn season_end(words: Words, season: u32, best: &[(Mode, Vec<Ranked>)]) -> Reply {
    let mut page = Page::new(words);
    page.line(&format!("🏁 {}", bold(say!(words, "season-over", season = season))));
    for (mode, best) in best {
        page.line(&bold(words.of("mode", *mode)));
        for (medal, Ranked { player, rating, .. }) in MEDALS.into_iter().zip(best) {
            page.line(&facts([format!("{medal} {}", mention(*player)), isolated(words, shown(*rating))]));
        }
    }
    page.line(&say!(
        words,
        "season-begins",
        season = season + 1,
        command = code(format!("/ttt leaderboard season:{season}"))
    ));
    explain_ranking(&mut page, words, best.iter().flat_map(|(_, best)| best));
    page.reply(Vec::new())
}

pub(super) fn ask_new_season(words: Words, season: u32) -> Reply {
    let question = say!(words, "ask-new-season", season = season);
    Reply::confirmation(words, &question, Press::EndSeason(season), "button-new-season", "button-cancel")
}

pub(crate) fn rating_figure(points: i64, provisional: bool) -> String {
    format!("{}{points}", if provisional { "≈" } else { "" })
}

fn shown(value: Rating) -> String {
    rating_figure(value.points(), value.is_provisional())
}

pub(crate) fn tally(words: Words, Tally { wins, losses, draws }: Tally) -> String {
    phrase(words, say!(words, "tally-short", wins = wins, losses = losses, draws = draws))
}

fn explain_ranking<'a>(page: &mut Page, words: Words, mut rows: impl Iterator<Item = &'a Ranked>) {
    if rows.any(|row| row.rating.is_provisional()) {
        page.small_print(&format!("{} {}", words.get("provisional"), words.get("provisional-rank")));
    }
}
