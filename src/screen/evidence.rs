//! What the referee saw: a string, and the pattern that matched it.

use super::page::{Page, bold, code, list};
use super::phrasebook::say;
use super::position::board_name;
use super::symbols::Symbols;
use super::words::Words;
use crate::game::{Check, Finish, Game, Kind, Line, Scope, SmallBoard};

/// One move can complete dozens of lines, which a message could not hold.
const MOST_OTHER_LINES: usize = 3;

/// Says nothing unless the referee decided something in this position.
pub(crate) fn explain(page: &mut Page, words: Words, position: &Game, symbols: Symbols<'_>) {
    let is_full = position.finish() == Some(Finish::Drawn) && position.kind() != Kind::Vanish;
    for check in position.checks() {
        if !check.lines.is_empty() || is_full && !matches!(check.scope, Scope::Small(_)) {
            page.gap();
            explain_check(page, words, position, symbols, &check);
        }
    }
}

fn explain_check(page: &mut Page, words: Words, game: &Game, symbols: Symbols<'_>, check: &Check) {
    // A string of nine fits a phone. A longer one would wrap wherever the screen ends.
    let is_broken = check.scope == Scope::Grid && game.grid().is_large();
    let width = if is_broken { game.grid().width.into() } else { check.board.len() };
    let reading = match check.scope {
        Scope::Grid if is_broken => words.get("why-large-grid"),
        Scope::Grid => words.get("why-grid"),
        Scope::BigBoard(_) => words.get("why-big-board"),
        Scope::Small(board) => say!(words, "why-small-board", board = board_name(words, board)),
    };
    page.line(&format!("🔍 {reading}"));
    let Some((&line, others)) = check.lines.split_first() else {
        page.code_block(&pointed_at(&check.board, width, &[]));
        page.line(&say!(words, "why-no-match", count = game.mode().referee().patterns().len()));
        return;
    };
    page.code_block(&pointed_at(&check.board, width, &line.cells().collect::<Vec<_>>()));
    page.line(&words.get("why-matched"));
    page.code_block(&line.pattern());

    let places = |line: Line| {
        game.cells_of(check.scope, line).map(|cell| match check.scope {
            Scope::BigBoard(_) => bold(board_name(words, SmallBoard::holding(cell))),
            Scope::Grid | Scope::Small(_) => code(cell),
        })
    };
    // Play stops at a line, so only the last move can have made it.
    let mark = symbols.plain[game.turn().other()];
    let (first, rest) = (list(places(line).take(1)), list(places(line).skip(1)));
    let skips = if line.pattern().contains('{') { "why-counts" } else { "why-dots" };
    let explained = say!(words, "why-explained", mark = mark, first = first, rest = rest);
    page.line(&format!("{explained} {}", words.get(skips)));
    for &other in others.iter().take(MOST_OTHER_LINES) {
        page.line(&say!(words, "why-also", pattern = code(other.pattern()), cells = list(places(other))));
    }
}

/// The string in rows of `width`, with a `^` under each of the `matched` places.
fn pointed_at(board: &str, width: usize, matched: &[usize]) -> String {
    let pointer = |place| if matched.contains(&place) { '^' } else { ' ' };
    let rows = (0..board.len()).step_by(width).flat_map(|start| {
        let pointers: String = (start..start + width).map(pointer).collect();
        [board[start..start + width].to_owned(), pointers.trim_end().to_owned()]
    });
    rows.filter(|row| !row.is_empty()).collect::<Vec<_>>().join("\n")
}
