//! A challenge's message.

use super::players::Board;
use crate::base::{Named, Place};
use crate::game::Mode;
use crate::matches::buttons::{Key, Press};
use crate::matches::state::{Challenge, Clock, First, LONG_CLOCK, Lapse};
use crate::screen::{
    Button, Marks, Menu, Page, Prompt, Reply, Style, Symbols, Words, bold, facts, mention, phrase,
    relative_time, rules, say,
};

pub(super) fn pending(board: &Board, challenge: Challenge, marks: &Marks, deadline: i64) -> Reply {
    let words = board.view.words;
    let Challenge { mode, best_play, from, to, first, turn_seconds } = challenge;
    let mut page = Page::new(words);
    page.line(&match to {
        Some(to) => say!(words, "challenge-direct", to = mention(to), from = mention(from)),
        None => say!(words, "challenge-open", from = mention(from)),
    });
    state_rules(&mut page, words, mode);
    if let Some(finish) = best_play {
        let symbols = Symbols::new(mode.grid(), marks).plain;
        let key = format!("best-play-{}", finish.name());
        page.line(&format!("⚖️ {}", say!(words, &key, x = symbols.x, o = symbols.o)));
    }
    let per_move = |seconds| phrase(words, say!(words, "terms-clock", time = words.duration(seconds)));
    let clock = format!("⏱️ {}", per_move(turn_seconds));
    let rated = words.get(if board.is_rated { "terms-rated" } else { "terms-unrated" });
    page.line(&facts([clock, rated]));
    warn_of_no_reminders(&mut page, words, board.match_.place, turn_seconds);
    let opener = match (first, to) {
        (First::Random, _) => words.get("challenge-first-random"),
        (First::Me, _) => say!(words, "challenge-first", player = mention(from)),
        (First::Opponent, Some(to)) => say!(words, "challenge-first", player = mention(to)),
        (First::Opponent, None) => words.get("challenge-first-joiner"),
    };
    page.small_print(&format!(
        "{opener} {}",
        say!(words, "challenge-expires", deadline = relative_time(deadline))
    ));

    let press = |key| Press::Board { id: board.match_.id, stamp: board.match_.stamp(), key };
    let button = |key, label, style| Button::new(press(key)).label(words.get(label)).style(style);
    let row = match to {
        Some(_) => vec![
            button(Key::Accept, "button-accept", Style::Success),
            button(Key::Decline, "button-decline", Style::Danger),
        ],
        None => vec![
            button(Key::Accept, "button-join", Style::Success),
            button(Key::PlayComputer, "button-computer", Style::Plain),
            button(Key::Decline, "button-cancel", Style::Danger),
        ],
    };
    let mut menus = vec![
        menu_of_modes(words, "menu-mode", |mode| press(Key::SetMode(mode))),
        Menu::new(
            words.get("menu-clock"),
            |clock| press(Key::SetClock(clock)),
            |clock: Clock| per_move(clock.seconds()),
        ),
    ];
    if to.is_none() {
        let press = |level| press(Key::PlayComputerAt(level));
        menus.push(Menu::new(words.get("menu-computer"), press, |level| words.of("level", level)));
    }
    Reply { menus, prompt: Some(Prompt::Consent(press(Key::Accept).to_string())), ..page.reply(vec![row]) }
}

pub(super) fn state_rules(page: &mut Page, words: Words, mode: Mode) {
    let title = bold(rules::title(words, mode));
    match mode.custom() {
        None => page.line(&facts([title, words.of("rule", mode)])),
        Some(own) => {
            page.line(&title);
            rules::draw(page, words, &own);
        }
    }
}

pub(super) fn menu_of_modes(words: Words, placeholder: &str, press: impl Fn(Mode) -> Press) -> Menu {
    let choice = |(name, mode)| (press(mode), words.get(&format!("summary-{name}")));
    Menu::of(words.get(placeholder), Mode::named().map(choice))
}

/// Under a user install the bot can write for only 15 minutes after a click.
pub(super) fn warn_of_no_reminders(page: &mut Page, words: Words, place: Place, turn_seconds: u32) {
    if turn_seconds >= LONG_CLOCK && !place.bot_present {
        page.line(&format!("🔕 {}", words.get("terms-no-reminders")));
    }
}

pub(super) fn lapsed(words: Words, challenge: Challenge, lapse: Lapse) -> Reply {
    Reply::sentence(
        words,
        &say!(words, &format!("challenge-{}", lapse.name()), from = mention(challenge.from)),
    )
}
