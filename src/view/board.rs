//! A game's message, while it is played and once it is over.

use super::grid::{self, FRAME};
use super::keypad::{FADING, Keypad};
use super::page::{Page, bold, facts, isolated, phrase, relative_time};
use super::players::Players;
use super::scene::Scene;
use super::{Button, Reply, Style, Words, arena, challenge, result, say};
use crate::game::{Mode, Rules, SmallBoard};
use crate::model::{Board, Ending, Key, Player, Press, Rematch, Series, Stamp};

pub(super) fn playing(players: Players<'_>, board: &Board) -> Reply {
    let Players { view, play, symbols } = players;
    let (words, game) = (view.words, &play.game);
    let is_thinking = matches!(play.to_move(), Player::Computer(_));
    let turn = say!(
        words,
        if is_thinking { "thinking" } else { "to-move" },
        player = players.with_symbol(game.turn())
    );
    let mut page = position(players, board, &bold(turn), &Scene::of(game, board.zoom));
    if let Some(hint) = hint(players, board.zoom) {
        page.line(&hint);
    }
    if play.series != Series::default() {
        page.line(&players.series(play.series));
    }

    // Against the computer there was no challenge to say it.
    if play.computer().is_some() && !play.is_under_way() {
        challenge::warn_of_no_reminders(&mut page, words, board.match_.place, board.match_.seconds);
    }

    let rows = Keypad { id: board.match_.id, play, symbols, picked: board.zoom }.rows(words);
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
    let (words, play) = (players.view.words, players.play);
    let mut page =
        position(players, board, &result::result(players, ending.verdict), &Scene::ended(&play.game));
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

pub(super) fn board_name(words: Words, board: SmallBoard) -> String {
    words.get(&format!("board-{}", board.place()))
}

/// The players, then `status`, the grid and the last move.
fn position(players: Players<'_>, board: &Board, status: &str, scene: &Scene) -> Page {
    let game = &players.play.game;
    let mut page = Page::new(players.view.words);
    let arena = board.match_.terms.arena.map(|_| "🏟️".to_owned());
    let is_excluded = board.match_.is_open() && board.match_.is_rated() && !board.is_rated;
    let unrated =
        (board.match_.terms.is_friendly || is_excluded).then(|| players.view.words.get("terms-unrated"));
    page.small_print(&facts([players.heading()].into_iter().chain(arena).chain(unrated)));
    page.line(status);
    page.grid(grid::rows(scene, players.symbols));
    if let Some((mark, cell)) = players.last_move(game) {
        page.line(&say!(players.view.words, "last-move", mark = mark, cell = cell));
    }
    page
}

/// What the grid alone does not tell about the next move. No cell is in a code span, which is kept
/// for the last move.
fn hint(players: Players<'_>, picked: Option<SmallBoard>) -> Option<String> {
    let (words, game) = (players.view.words, &players.play.game);
    match (game.rules(), game.board_to_play(picked)) {
        (Rules::InARow(_), _) => None,
        (Rules::Ultimate(_), None) => Some(words.get("free-choice")),
        (Rules::Ultimate(_), Some(board)) => {
            Some(format!("{FRAME} {}", say!(words, "board-in-play", board = bold(board_name(words, board)))))
        }
        (Rules::Vanish, _) => {
            let fading = |mark| {
                Some(isolated(words, format!("{} {}", players.symbols.plain[mark], bold(game.fading(mark)?))))
            };
            let marks = facts([game.turn(), game.turn().other()].into_iter().filter_map(fading));
            (!marks.is_empty())
                .then(|| format!("{FADING} {}", say!(words, "fading", marks = phrase(words, marks))))
        }
    }
}
