//! A scene as rows of emoji.

use std::iter::once;

use super::marks::is_letter;
use super::scene::{Layout, Scene, Square};
use super::symbols::Symbols;
use crate::game::{Cell, SmallBoard};

const LETTERS: [&str; 9] = ["🇦", "🇧", "🇨", "🇩", "🇪", "🇫", "🇬", "🇭", "🇮"];
const DIGITS: [&str; 9] = ["1️⃣", "2️⃣", "3️⃣", "4️⃣", "5️⃣", "6️⃣", "7️⃣", "8️⃣", "9️⃣"];
pub(super) const CLOSED: &str = "🔒";
const BORDER: &str = "⬛";
/// The border round the board in play.
pub(super) const FRAME: &str = "🟨";
/// A server's own marks cannot be lit, so these replace the labels of the last move's column and row.
const THIS_COLUMN: &str = "👇";
const THIS_ROW: &str = "👉";
const ZERO_WIDTH_SPACE: &str = "\u{200b}";

pub(crate) fn rows(scene: &Scene, symbols: Symbols<'_>) -> Vec<String> {
    let pointed_at = scene.last_move.filter(|_| symbols.are_the_servers_own && scene.grid.is_large());
    let letter = |column: u8| match pointed_at {
        Some(cell) if cell.column() == column => THIS_COLUMN,
        _ => LETTERS[usize::from(column)],
    };
    let digit = |row: u8| match pointed_at {
        Some(cell) if cell.row() == row => THIS_ROW,
        _ => DIGITS[usize::from(row)],
    };
    let symbol = |column, row| match scene.square(Cell::at(column, row)) {
        Square::Empty => symbols.empty,
        Square::Closed => CLOSED,
        Square::Marked(mark) => symbols.plain[mark],
        Square::InLine(mark) => symbols.in_line[mark],
        Square::JustPlayed(mark) => symbols.just_played[mark],
    };
    let line = |first, rest: &dyn Fn(u8) -> _| {
        once(first).chain((0..scene.grid.width).map(rest)).collect::<Vec<&str>>().join(" ")
    };
    let rows = (0..scene.grid.height).map(|row| line(digit(row), &|column| symbol(column, row)));
    let rows = once(line(BORDER, &letter)).chain(rows);
    match scene.layout {
        Layout::OneBoard => rows.collect(),
        Layout::Columns => rows.chain([line(BORDER, &|column| LETTERS[usize::from(column)])]).collect(),
        Layout::NineBoards { framed } => bordered(letter, digit, symbol, framed),
    }
}

/// Nine boards with borders between them, and no spaces: twelve emoji just fit a phone.
fn bordered<'a>(
    letter: impl Fn(u8) -> &'a str,
    digit: impl Fn(u8) -> &'a str,
    symbol: impl Fn(u8, u8) -> &'a str,
    framed: Option<SmallBoard>,
) -> Vec<String> {
    // Along either axis there are eleven slots, and every fourth is a border.
    let line_at = |slot: u8| (slot % 4 != 3).then_some(slot - slot / 4);
    let touches = |slot: u8, board: u8| (board * 4..=board * 4 + 4).contains(&(slot + 1));
    let square = |across: u8, down: u8| match (line_at(across), line_at(down), framed.map(SmallBoard::place))
    {
        (Some(column), Some(row), _) => symbol(column, row),
        (_, _, Some(board)) if touches(across, board.column()) && touches(down, board.row()) => FRAME,
        _ => BORDER,
    };
    let header = unfused(once(BORDER).chain((0..11).map(|across| line_at(across).map_or(BORDER, &letter))));
    let row = |down| {
        let label = line_at(down).map_or(BORDER, &digit);
        unfused(once(label).chain((0..11).map(|across| square(across, down))))
    };
    once(header).chain((0..11).map(row)).collect()
}

/// Side by side, but so that no two letters make a flag.
fn unfused<'a>(symbols: impl Iterator<Item = &'a str>) -> String {
    symbols.flat_map(|symbol| [symbol, if is_letter(symbol) { ZERO_WIDTH_SPACE } else { "" }]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::screen::marks::Emoji;
    use crate::screen::symbols::{ANY_LINE, SMALL_EMPTY, SPARE_EMPTY};

    #[test]
    fn no_server_can_take_a_symbol_of_the_grid_as_its_mark() {
        let symbols = [SMALL_EMPTY, SPARE_EMPTY, CLOSED, BORDER, FRAME, THIS_COLUMN, THIS_ROW, ANY_LINE];
        for symbol in symbols.into_iter().chain(DIGITS).chain(LETTERS) {
            assert!(Emoji::parse(symbol).is_none_or(|emoji| emoji.is_reserved()), "{symbol}");
        }
    }
}
