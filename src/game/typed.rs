//! The many ways in which people name a cell.

use std::sync::LazyLock;

use any_ascii::any_ascii_char;
use fancy_regex::Regex;
use unicode_normalization::UnicodeNormalization;

use super::{Cell, Game, Grid, Mode};

/// A minus sign, as against the hyphen of `a-1` and `2 - 3`.
static NEGATIVE: LazyLock<Regex> = LazyLock::new(|| pattern("(?<![a-z0-9])-[0-9]|^[^a-z0-9]*- *[0-9]"));
/// `1.5` and `2+3` may be meant as one number.
static ARITHMETIC: LazyLock<Regex> = LazyLock::new(|| pattern("[0-9][.+*^][0-9]"));

/// Why a text names no cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CellError {
    /// It is in none of the accepted forms.
    #[error("not the name of a cell")]
    Unreadable,
    /// It is well formed, but outside this mode's grid.
    #[error("the cell is off the board")]
    OffBoard,
}

impl Cell {
    /// Reads what a person typed: a letter and a digit in any case, spacing or order, or row
    /// and column as two separated digits. On 3×3, also `1` to `9` and plain English.
    ///
    /// Stray punctuation is ignored. Any script's digits count, and letters that look like Latin ones.
    ///
    /// # Errors
    ///
    /// When the text is in none of those forms, or names a cell outside the mode's grid.
    pub fn parse(text: &str, mode: Mode) -> Result<Self, CellError> {
        Self::from_words(&words(text)?, mode.grid())
    }

    fn from_words(words: &[String], grid: Grid) -> Result<Self, CellError> {
        let is_3x3 = grid == Grid::square(3);
        // Both counted from 1, so that a typed 0 is off the board like any other number.
        let (column, row) = match (words.concat().as_bytes(), words.len()) {
            (
                &[letter @ b'a'..=b'z', digit @ b'0'..=b'9'] | &[digit @ b'0'..=b'9', letter @ b'a'..=b'z'],
                _,
            ) => (letter - b'a' + 1, digit - b'0'),
            (&[row @ b'0'..=b'9', column @ b'0'..=b'9'], 2) => (column - b'0', row - b'0'),
            (&[digit @ b'1'..=b'9'], _) if is_3x3 => ((digit - b'1') % 3 + 1, (digit - b'1') / 3 + 1),
            _ if is_3x3 => return in_english(words).ok_or(CellError::Unreadable),
            _ => return Err(CellError::Unreadable),
        };
        within(grid, column, row)
    }
}

impl Game {
    /// As [`Cell::parse`] does, and with gravity a column's letter or number too.
    pub(crate) fn read_move(&self, text: &str) -> Result<Cell, CellError> {
        let words = words(text)?;
        let column = match (self.kind().has_gravity(), words.concat().as_bytes()) {
            (true, &[letter @ b'a'..=b'z']) => letter - b'a' + 1,
            (true, &[digit @ b'0'..=b'9']) => digit - b'0',
            _ => return Cell::from_words(&words, self.grid()),
        };
        let top = within(self.grid(), column, 1)?;
        Ok(self.landing(top.column()).unwrap_or(top))
    }
}

fn within(grid: Grid, column: u8, row: u8) -> Result<Cell, CellError> {
    if (1..=grid.width).contains(&column) && (1..=grid.height).contains(&row) {
        Ok(Cell::at(column - 1, row - 1))
    } else {
        Err(CellError::OffBoard)
    }
}

/// In ASCII wherever that keeps the meaning.
pub(super) fn in_ascii(text: &str) -> String {
    let plain = |c: char| match c {
        _ if c.is_ascii() => c.to_string(),
        // By its shape and not its sound, since the columns are labelled in Latin letters.
        _ if c.is_alphabetic() => latin_look_alike(c).unwrap_or(c).to_string(),
        _ => any_ascii_char(c).to_owned(),
    };
    text.nfkc().map(plain).collect()
}

fn words(text: &str) -> Result<Vec<String>, CellError> {
    let text = in_ascii(text).to_lowercase();
    if NEGATIVE.is_match(&text).unwrap_or(true) {
        return Err(CellError::OffBoard);
    }
    if ARITHMETIC.is_match(&text).unwrap_or(true) {
        return Err(CellError::Unreadable);
    }
    let words = text.split(|c: char| c.is_whitespace() || c.is_ascii_punctuation());
    Ok(words.filter(|word| !word.is_empty()).map(str::to_owned).collect())
}

/// In either case, so that case never matters: Cyrillic `в` is `B` because `В` is.
fn latin_look_alike(letter: char) -> Option<char> {
    [letter.to_lowercase().to_string(), letter.to_uppercase().to_string()].iter().find_map(|form| {
        let skeleton: String = unicode_security::skeleton(form).collect();
        skeleton.parse().ok().filter(char::is_ascii_alphabetic)
    })
}

fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("the pattern is valid")
}

/// `top left`, `centre`, `bottom`: an axis that is not named is the middle one.
fn in_english(words: &[String]) -> Option<Cell> {
    if !(1..=2).contains(&words.len()) {
        return None;
    }
    let (mut column, mut row) = (None, None);
    for word in words {
        let named_before = match word.as_str() {
            "left" => column.replace(0),
            "right" => column.replace(2),
            "top" | "upper" => row.replace(0),
            "bottom" | "lower" => row.replace(2),
            "center" | "centre" | "middle" => None,
            _ => return None,
        };
        if named_before.is_some() {
            return None;
        }
    }
    Some(Cell::at(column.unwrap_or(1), row.unwrap_or(1)))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{any_mode, played, seeded};

    #[test]
    fn every_spelling_of_a_cell_reads_the_same() {
        let spellings: [(&str, &[&str]); 4] = [
            ("b2", &["B2", " b 2", "2b", "2,2", "5", "center", "Centre", "middle"]),
            ("c2", &["2,3", "2 3", "(2, 3)", "6", "right", "middle right"]),
            ("a1", &["1", "top left", "Top-Left", "left top", "upper  left", "`a1`"]),
            ("b3", &["8", "bottom", "bottom centre"]),
        ];
        for (name, texts) in spellings {
            for text in texts {
                assert_eq!(Cell::parse(text, Mode::Classic).ok(), Cell::from_name(name), "{text}");
            }
        }
    }

    #[test]
    fn what_names_no_cell_says_why() {
        for text in ["", "0", "23", "a", "a1 b2", "top bottom", "left left", "é1", "b22"] {
            assert_eq!(Cell::parse(text, Mode::Classic), Err(CellError::Unreadable), "{text}");
        }
        for text in ["d1", "a4", "a0", "0,1", "z9"] {
            assert_eq!(Cell::parse(text, Mode::Classic), Err(CellError::OffBoard), "{text}");
        }
        for text in ["5", "centre"] {
            assert_eq!(Cell::parse(text, Mode::Big), Err(CellError::Unreadable), "{text}");
        }
    }

    #[test]
    fn other_keyboards_and_stray_punctuation_name_the_same_cell() {
        let spellings: [(&str, &[&str]); 4] = [
            ("b2", &["b٢", "b۲", "b२", "５", "ｂ２", "В2", "в2", "Β2", "5️⃣", "🇧2", "\u{200f}b2", "b\u{a0}2"]),
            (
                "b2",
                &[
                    "b2.", "b2!", "\"b2\"", "“b2”", "[b2]", "b:2", "**b2**", "b2。", "¿b2?", "5.", "centre!",
                    "-b2",
                ],
            ),
            ("a1", &["а1", "А1", "α1", "a-1", "a–1", "#1"]),
            ("c2", &["с2", "٢،٣", "２，３", "2-3", "2 - 3"]),
        ];
        for (name, texts) in spellings {
            for text in texts {
                assert_eq!(Cell::parse(text, Mode::Classic).ok(), Cell::from_name(name), "{text}");
            }
        }
        for text in ["б2", "б", "ב2", "🔥2", "1.2", "1+1", "b2 b3"] {
            assert_eq!(Cell::parse(text, Mode::Classic), Err(CellError::Unreadable), "{text}");
        }
    }

    #[test]
    fn a_negative_number_is_off_the_board() {
        for text in ["-1", "- 1", "−1", "－１", "-٥", "(-1)", "-2,3", "2,-3", "2 -3", "2--3", "a -1", "-1a"]
        {
            for &mode in Mode::ALL {
                assert_eq!(Game::new(mode).read_move(text), Err(CellError::OffBoard), "{text}");
            }
        }
    }

    #[test]
    fn in_gravity_a_column_names_the_cell_where_the_mark_lands() {
        let game = played(Mode::Gravity, "d6");
        for text in ["d", "D", "4", "٤", " d. ", "d5", "5,4"] {
            assert_eq!(game.read_move(text).ok(), Cell::from_name("d5"), "{text}");
        }
        for text in ["h", "0", "8", "d7"] {
            assert_eq!(game.read_move(text), Err(CellError::OffBoard), "{text}");
        }
        assert_eq!(Game::new(Mode::Big).read_move("d"), Err(CellError::Unreadable));
    }

    proptest! {
        #![proptest_config(seeded(512))]

        #[test]
        fn names_round_trip(mode in any_mode(), pick: prop::sample::Index, gap in " {0,2}") {
            let cell = *pick.get(&mode.grid().cells().collect::<Vec<_>>());
            let name = cell.to_string();
            let (letter, digit) = name.split_at(1);
            prop_assert_eq!(Cell::from_name(&name), Some(cell));
            for text in [
                format!("{gap}{}{gap}{digit}", letter.to_uppercase()),
                format!("{digit}{gap}{letter}{gap}"),
                format!("{digit},{gap}{}", cell.column() + 1),
            ] {
                prop_assert_eq!(Cell::parse(&text, mode), Ok(cell));
            }
        }

        #[test]
        fn any_text_is_refused_or_on_the_board(mode in any_mode(), text in "[a-z0-9 ,]{0,3}|\\PC{0,8}") {
            prop_assert!(Game::new(mode).read_move(&text).ok().is_none_or(|cell| mode.grid().contains(cell)));
        }
    }
}
