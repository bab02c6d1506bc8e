//! The lines and buttons that several screens share.

use crate::arena::buttons::{Key, Press};
use crate::arena::standings::{Arena, ArenaId, ArenaPhase, Entrant};
use crate::base::Link;
use crate::screen::{Button, Page, Style, Words, bold, facts, link, relative_time, rules, say};

pub(crate) const BADGE: &str = "🏟️";

/// For a player's stats.
pub(crate) fn wins_line(words: Words, wins: i64) -> Option<String> {
    (wins > 0).then(|| format!("{BADGE} {}", say!(words, "stats-arenas", count = wins)))
}

pub(super) fn heading(words: Words, arena: Arena) -> String {
    facts([
        format!("{BADGE} {}", bold(words.get("arena"))),
        rules::title(words, arena.mode),
        status(words, arena),
    ])
}

pub(super) fn status(words: Words, arena: Arena) -> String {
    match arena.phase {
        ArenaPhase::SignUp => say!(words, "arena-starts", time = relative_time(arena.starts_at / 1000)),
        ArenaPhase::Open => say!(words, "arena-ends", time = relative_time(arena.ends_at / 1000)),
        ArenaPhase::LastGames => words.get("arena-last-games"),
        ArenaPhase::Finished => words.get("arena-finished"),
    }
}

pub(super) fn points(words: Words, entrant: Entrant) -> String {
    say!(words, "arena-points", points = bold(entrant.points()))
}

pub(super) fn point_to_standings(page: &mut Page, words: Words, standings: Link) {
    page.small_print(&format!("{} {}", words.get("arena-standings"), link(standings)));
}

pub(super) fn button(words: Words, id: ArenaId, key: Key, label: &str) -> Button {
    let style = match key {
        Key::Play | Key::Next => Style::Success,
        Key::End | Key::ConfirmEnd | Key::ConfirmStop => Style::Danger,
        Key::Leave | Key::Refresh | Key::OwnPlace => Style::Plain,
    };
    Button::new(Press { id, key }).label(words.get(label)).style(style)
}

/// For a public board.
pub(crate) fn next_game_button(words: Words, id: ArenaId) -> Button {
    button(words, id, Key::Play, "button-next-game")
}

pub(crate) fn end_button(words: Words, id: ArenaId) -> Button {
    button(words, id, Key::End, "button-end")
}

pub(crate) fn refresh_button(id: ArenaId) -> Button {
    Button::new(Press { id, key: Key::Refresh }).emoji("🔄")
}
