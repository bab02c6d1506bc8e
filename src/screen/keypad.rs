//! The buttons on which moves are played.

use std::fmt;
use std::str::FromStr;

use super::button::{Button, Style};
use super::grid::CLOSED;
use super::limits;
use super::marks::is_letter;
use super::symbols::Symbols;
use super::words::Words;
use crate::game::{BigBoard, Cell, Game, Kind, Mark, SmallBoard, Standing};

pub(crate) const FADING: &str = "💨";
/// Each small board's place on the big one.
const PLACES: [&str; 9] = ["↖️", "⬆️", "↗️", "⬅️", "⏺️", "➡️", "↙️", "⬇️", "↘️"];

/// Written out, it is the last part of a button's id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum KeypadKey {
    Cell(Cell),
    /// On a free choice in `ultimate`: show this board's keypad, or the nine boards again.
    Zoom(Option<SmallBoard>),
}

impl FromStr for KeypadKey {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let zooms = SmallBoard::all().map(Some).chain([None]).map(Self::Zoom);
        Cell::from_name(text)
            .map(Self::Cell)
            .or_else(|| zooms.into_iter().find(|zoom| zoom.to_string() == text))
            .ok_or(())
    }
}

impl fmt::Display for KeypadKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cell(cell) => cell.fmt(f),
            Self::Zoom(Some(board)) => write!(f, "board-{}", board.place()),
            Self::Zoom(None) => f.write_str("boards"),
        }
    }
}

pub(crate) struct Keypad<'a> {
    pub game: &'a Game,
    pub symbols: Symbols<'a>,
    /// The small board that was picked on a free choice.
    pub picked: Option<SmallBoard>,
    /// Gives the id of each button.
    pub id: &'a dyn Fn(KeypadKey) -> String,
}

impl Keypad<'_> {
    /// The keys in reading order, and under them the `others` if a row is free.
    pub fn rows(&self, words: Words, mut others: Vec<Button>) -> Vec<Vec<Button>> {
        let mut rows = self.keys();
        if self.game.board_to_play(self.picked) != self.game.board_in_play() {
            others
                .insert(0, self.button(KeypadKey::Zoom(None)).emoji("↩️").label(words.get("button-boards")));
        }
        if rows.len() < limits::ROWS && !others.is_empty() {
            rows.push(others);
        }
        rows
    }

    fn keys(&self) -> Vec<Vec<Button>> {
        let grid = self.game.grid();
        let (keys, width): (Vec<_>, u8) = match (self.game.kind(), self.game.board_to_play(self.picked)) {
            (Kind::Shapes(rules), _) if rules.gravity => {
                let rows = if usize::from(grid.width) <= limits::BUTTONS_IN_A_ROW { 1 } else { 2 };
                ((0..grid.width).map(|column| self.column(column)).collect(), grid.width.div_ceil(rows))
            }
            (Kind::Shapes(_) | Kind::Vanish, _) => (self.cells(grid.cells()), grid.width),
            (Kind::Ultimate(_), Some(board)) => (self.cells(board.cells()), 3),
            (Kind::Ultimate(boards), None) => {
                (SmallBoard::all().map(|board| self.small_board(boards, board)).collect(), 3)
            }
        };
        keys.chunks(width.into()).map(<[_]>::to_vec).collect()
    }

    fn cells(&self, cells: impl Iterator<Item = Cell>) -> Vec<Button> {
        let (marks, grid) = (self.game.marks(), self.game.grid());
        let key = |cell: Cell| {
            let button = self.button(KeypadKey::Cell(cell));
            match marks[grid.index(cell)] {
                None => button.label(cell.to_string()),
                Some(mark) if self.game.fading(mark) == Some(cell) => {
                    button.emoji(FADING).label(letter(mark)).enabled(false)
                }
                Some(mark) => self.taken(button, mark),
            }
        };
        cells.map(key).collect()
    }

    /// Its id names the cell where the mark would land, as if that cell had been pressed.
    fn column(&self, column: u8) -> Button {
        let (top, landing) = (Cell::at(column, 0), self.game.landing(column));
        let button = self.button(KeypadKey::Cell(landing.unwrap_or(top))).label(top.letter().to_string());
        if landing.is_none() {
            return button.enabled(false);
        }
        // Discord refuses a deleted emoji only on a button. With the mark here, the bot finds that out.
        match self.face(self.game.turn()) {
            Some(emoji) => button.emoji(emoji),
            None if self.symbols.are_the_servers_own => button,
            None => button.style(colour(self.game.turn())),
        }
    }

    fn small_board(&self, boards: BigBoard, board: SmallBoard) -> Button {
        let button = self.button(KeypadKey::Zoom(Some(board)));
        match boards.standing(board) {
            Standing::Open => button.emoji(PLACES[board.index()]),
            Standing::Won(mark) => self.taken(button, mark),
            Standing::Drawn => button.emoji(CLOSED).enabled(false),
        }
    }

    fn taken(&self, button: Button, mark: Mark) -> Button {
        let button = button.enabled(false);
        match self.face(mark) {
            Some(emoji) => button.emoji(emoji),
            None if self.symbols.are_the_servers_own => button.label(self.symbols.plain[mark].to_owned()),
            None => button.label(letter(mark)).style(colour(mark)),
        }
    }

    /// The side's emoji, if its keys show that. On a large board the default sides are red and blue, and
    /// their keys have those colours instead. A letter is not sure to be taken as a button's emoji.
    fn face(&self, mark: Mark) -> Option<String> {
        let has_colours = self.game.grid().is_large() && !self.symbols.are_the_servers_own;
        let emoji = self.symbols.plain[mark];
        (!has_colours && !is_letter(emoji)).then(|| emoji.to_owned())
    }

    fn button(&self, key: KeypadKey) -> Button {
        Button::new((self.id)(key))
    }
}

fn letter(mark: Mark) -> String {
    Mark::letter(Some(mark)).to_string()
}

fn colour(mark: Mark) -> Style {
    match mark {
        Mark::X => Style::Danger,
        Mark::O => Style::Primary,
    }
}
