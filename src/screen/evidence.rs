//! What the referee saw: a string, and the pattern that matched it.

use super::page::{Page, bold, code, list};
use super::position::board_name;
use super::symbols::Symbols;
use super::words::{Words, say};
use crate::game::{Check, Finish, Game, Line, Rules, Scope, SmallBoard};

/// A longer string wraps on a phone, and pointers under it would be out of place.
const LONGEST_POINTED_AT: usize = 30;
/// One move in `gravity` can complete a dozen lines, which a message could not hold.
const MOST_OTHER_LINES: usize = 3;

/// Says nothing unless the referee decided something in this position.
pub(crate) fn explain(page: &mut Page, words: Words, position: &Game, symbols: Symbols<'_>) {
    let is_full = position.finish() == Some(Finish::Drawn) && position.rules() != Rules::Vanish;
    for check in position.checks() {
        if !check.lines.is_empty() || is_full && !matches!(check.scope, Scope::Small(_)) {
            page.gap();
            explain_check(page, words, position, symbols, &check);
        }
    }
}

fn explain_check(page: &mut Page, words: Words, game: &Game, symbols: Symbols<'_>, check: &Check) {
    let reading = match check.scope {
        Scope::Grid => words.get("why-grid"),
        Scope::BigBoard(_) => words.get("why-big-board"),
        Scope::Small(board) => say!(words, "why-small-board", board = board_name(words, board)),
    };
    page.line(&format!("🔍 {reading}"));
    let Some((&line, others)) = check.lines.split_first() else {
        page.code_block(&check.board);
        page.line(&say!(words, "why-no-match", count = game.mode().referee().pattern_count()));
        return;
    };
    if check.board.len() <= LONGEST_POINTED_AT {
        let pointer = |index| if line.cells().any(|cell| cell == index) { '^' } else { ' ' };
        let pointers: String = (0..check.board.len()).map(pointer).collect();
        page.code_block(&format!("{}\n{}", check.board, pointers.trim_end()));
    } else {
        page.code_block(&check.board);
    }
    page.line(&words.get("why-matched"));
    page.code_block(line.pattern());

    let places = |line: Line<'static>| {
        game.cells_of(check.scope, line).map(|cell| match check.scope {
            Scope::BigBoard(_) => bold(board_name(words, SmallBoard::holding(cell))),
            Scope::Grid | Scope::Small(_) => code(cell),
        })
    };
    // Play stops at a line, so only the last move can have made it.
    let mark = symbols.plain[game.turn().other()];
    let (first, rest) = (list(places(line).take(1)), list(places(line).skip(1)));
    page.line(&say!(words, "why-explained", mark = mark, first = first, rest = rest));
    for &other in others.iter().take(MOST_OTHER_LINES) {
        page.line(&say!(words, "why-also", pattern = code(other.pattern()), cells = list(places(other))));
    }
}
