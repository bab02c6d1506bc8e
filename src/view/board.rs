//! A game's message, while it is played and once it is over.

use super::keypad::Keypad;
use super::page::{Page, bold, facts, phrase, relative_time};
use super::players::Players;
use super::scene::Scene;
use super::{Button, Reply, Style, arena, challenge, position, result, say};
use crate::game::Mode;
use crate::model::{Board, Ending, Key, Player, Press, Rematch, Series, Stamp};

pub(super) fn playing(players: Players<'_>, board: &Board) -> Reply {
    let Players { words, play, symbols, .. } = players;
    let game = &play.game;
    let is_thinking = matches!(play.to_move(), Player::Computer(_));
    let turn = say!(
        words,
        if is_thinking { "thinking" } else { "to-move" },
        player = players.with_symbol(game.turn())
    );
    let mut page = opening(players, board, &bold(turn), &Scene::of(game, board.zoom));
    if let Some(guidance) = position::guidance(words, game, symbols, board.zoom) {
        page.line(&guidance);
    }
    if play.series != Series::default() {
        page.line(&players.series(play.series));
    }

    // Against the computer there was no challenge to say it.
    if play.computer().is_some() && !play.is_under_way() {
        challenge::warn_of_no_reminders(&mut page, words, board.match_.place, board.match_.seconds);
    }

    let press = |key| Press::Match { id: board.match_.id, stamp: play.stamp(), key };
    let button = |key, label| Button::new(press(key)).label(words.get(label));
    let mut others = vec![button(Key::Resign, "button-resign")];
    if let Some((computer, _)) = play.computer() {
        let can_undo = play.ply_before_move_of(computer.other()).is_some();
        others.extend([button(Key::Undo, "button-undo").enabled(can_undo), button(Key::Hint, "button-hint")]);
    }
    let rows = Keypad { game, symbols, picked: board.zoom, press: &|key| press(Key::Keypad(key)) }
        .rows(words, others);
    let can_press_resign =
        rows.iter().flatten().any(|button| matches!(button.press, Press::Match { key: Key::Resign, .. }));
    let rules = [
        (game.mode() != Mode::Classic).then(|| words.of("rule", game.mode())),
        (!can_press_resign).then(|| words.get("how-to-resign")),
        (!can_press_resign && play.computer().is_some()).then(|| words.get("how-to-undo")),
        play.is_assisted().then(|| words.get("assisted")),
    ];
    if rules.iter().any(Option::is_some) {
        page.small_print(&rules.into_iter().flatten().collect::<Vec<_>>().join(" "));
    }
    if !is_thinking {
        page.small_print(&say!(words, "time-runs-out", deadline = relative_time(board.deadline)));
    }
    page.reply(rows)
}

pub(super) fn over(players: Players<'_>, board: &Board, ending: &Ending) -> Reply {
    let (words, play) = (players.words, players.play);
    let mut page =
        opening(players, board, &result::result(players, ending.verdict), &Scene::ended(&play.game));
    if play.series != Series::default() {
        page.line(&players.series(play.series_after(ending.verdict)));
    }
    result::ratings(&mut page, players, ending, &board.match_);
    match ending.rematch {
        Rematch::Unasked => {}
        Rematch::OfferedBy(mark) => {
            page.line(&format!("🔁 {}", say!(words, "rematch-offered", player = players.name(mark))));
        }
        Rematch::Started => page.small_print(&words.get("rematch-started")),
    }

    let button = |key, emoji, label| {
        Button::new(Press::Match { id: board.match_.id, stamp: Stamp::at(play.game.moves().len()), key })
            .emoji(emoji)
            .label(phrase(words, words.get(label)))
    };
    let again = match board.match_.terms.arena {
        Some(id) => arena::join_button(words, id, "button-next-game"),
        None => button(Key::Rematch, "🔁", "button-rematch")
            .style(Style::Primary)
            .enabled(ending.rematch != Rematch::Started),
    };
    page.reply(vec![vec![again, button(Key::Why, "🔍", "button-why")]])
}

/// The players, then `status`, the grid and the last move.
fn opening(players: Players<'_>, board: &Board, status: &str, scene: &Scene) -> Page {
    let game = &players.play.game;
    let mut page = Page::new(players.words);
    let arena = board.match_.terms.arena.map(|_| "🏟️".to_owned());
    let is_excluded = board.match_.is_open() && board.match_.is_for_rating() && !board.is_rated;
    let unrated = (board.match_.terms.is_friendly || is_excluded).then(|| players.words.get("terms-unrated"));
    page.small_print(&facts([players.heading()].into_iter().chain(arena).chain(unrated)));
    page.line(status);
    position::draw(&mut page, players.words, game, scene, players.symbols);
    page
}
