//! A position in a message: its grid, its last move, and what the next move must heed.

use super::grid;
use super::grid::FRAME;
use super::keypad::FADING;
use super::page::{Page, bold, code, facts, isolated, phrase};
use super::phrasebook::say;
use super::scene::Scene;
use super::symbols::Symbols;
use super::words::Words;
use crate::game::{Game, Kind, SmallBoard};

/// The grid, and the last move under it.
pub(crate) fn draw(page: &mut Page, words: Words, game: &Game, scene: &Scene, symbols: Symbols<'_>) {
    page.grid(grid::rows(scene, symbols));
    if let Some((mark, cell)) = last_move(game, symbols) {
        page.line(&say!(words, "last-move", mark = mark, cell = cell));
    }
}

/// Its symbol and cell. The symbol is the one in the grid, so that it serves as a legend.
pub(crate) fn last_move<'a>(game: &Game, symbols: Symbols<'a>) -> Option<(&'a str, String)> {
    // Once there is a line, the grid marks that instead.
    let symbols = if game.lit_cells().is_empty() { symbols.just_played } else { symbols.plain };
    Some((symbols[game.turn().other()], code(game.moves().last()?)))
}

/// What the grid alone does not tell about the next move. No cell is in a code span, which is kept
/// for the last move.
pub(crate) fn guidance(
    words: Words,
    game: &Game,
    symbols: Symbols<'_>,
    picked: Option<SmallBoard>,
) -> Option<String> {
    match (game.kind(), game.board_to_play(picked)) {
        (Kind::Shapes(_), _) => None,
        (Kind::Ultimate(_), None) => Some(words.get("free-choice")),
        (Kind::Ultimate(_), Some(board)) => {
            Some(format!("{FRAME} {}", say!(words, "board-in-play", board = bold(board_name(words, board)))))
        }
        (Kind::Vanish, _) => {
            let fading =
                |mark| Some(isolated(words, format!("{} {}", symbols.plain[mark], bold(game.fading(mark)?))));
            let marks = facts([game.turn(), game.turn().other()].into_iter().filter_map(fading));
            (!marks.is_empty())
                .then(|| format!("{FADING} {}", say!(words, "fading", marks = phrase(words, marks))))
        }
    }
}

pub(crate) fn board_name(words: Words, board: SmallBoard) -> String {
    words.get(&format!("board-{}", board.place()))
}
