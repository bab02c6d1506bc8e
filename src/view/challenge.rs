//! A challenge's message.

use super::page::{Page, bold, facts, mention, relative_time};
use super::{Button, Reply, Style, Words, say};
use crate::base::{Named, Place};
use crate::model::{Board, Challenge, First, Key, LONG_CLOCK, Lapse, Press, Stamp};

pub(super) fn pending(words: Words, board: &Board, challenge: Challenge) -> Reply {
    let Challenge { mode, from, to, first, turn_seconds } = challenge;
    let mut page = Page::new(words);
    page.line(&match to {
        Some(to) => say!(words, "challenge-direct", to = mention(to), from = mention(from)),
        None => say!(words, "challenge-open", from = mention(from)),
    });
    page.line(&facts([bold(words.of("mode", mode)), words.of("rule", mode)]));
    let clock = turn_seconds
        .map(|seconds| format!("⏱️ {}", say!(words, "terms-clock", time = words.duration(seconds))));
    let rated = words.get(if board.is_rated { "terms-rated" } else { "terms-unrated" });
    page.line(&facts(clock.into_iter().chain([rated])));
    warn_of_no_reminders(&mut page, words, board.match_.place, turn_seconds.unwrap_or_default());
    let opener = match (first, to) {
        (First::Random, _) => words.get("challenge-first-random"),
        (First::Me, _) => say!(words, "challenge-first", player = mention(from)),
        (First::Opponent, Some(to)) => say!(words, "challenge-first", player = mention(to)),
        (First::Opponent, None) => words.get("challenge-first-joiner"),
    };
    page.small_print(&format!(
        "{opener} {}",
        say!(words, "challenge-expires", deadline = relative_time(board.deadline))
    ));

    let button = |key, label, style| {
        Button::new(Press::Match { id: board.match_.id, stamp: Stamp::default(), key })
            .label(words.get(label))
            .style(style)
    };
    page.reply(vec![match to {
        Some(_) => vec![
            button(Key::Accept, "button-accept", Style::Success),
            button(Key::Decline, "button-decline", Style::Danger),
        ],
        None => vec![
            button(Key::Accept, "button-join", Style::Success),
            button(Key::PlayComputer, "button-computer", Style::Plain),
            button(Key::Decline, "button-cancel", Style::Danger),
        ],
    }])
}

/// Under a user install the bot can write for only 15 minutes after a click.
pub(super) fn warn_of_no_reminders(page: &mut Page, words: Words, place: Place, turn_seconds: u32) {
    if turn_seconds >= LONG_CLOCK && !place.bot_present {
        page.line(&format!("🔕 {}", words.get("terms-no-reminders")));
    }
}

pub(super) fn lapsed(words: Words, challenge: Challenge, lapse: Lapse) -> String {
    say!(words, &format!("challenge-{}", lapse.name()), from = mention(challenge.from))
}
