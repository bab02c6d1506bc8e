//! Reads rules that a person has typed. None of the text is ever run as a regular expression.

use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::LazyLock;

use fancy_regex::Regex;

use super::error::{Mistake, RulesError};
use super::{Effect, MOST_SHAPES, Rules, Shape};
use crate::game::pattern::Pattern;
use crate::game::typed::in_ascii;
use crate::game::{Cell, Grid};

/// In characters.
pub(crate) const LONGEST: usize = 100;
const SMALLEST_SIDE: u8 = 3;
/// What a keypad holds.
const LARGEST: Grid = Grid::square(5);
/// Only the columns have keys. Its 63 cells fit a bit mask.
const LARGEST_WITH_GRAVITY: Grid = Grid { width: 9, height: 7 };
const CELLS_IN_A_SHAPE: RangeInclusive<usize> = 2..=7;

/// The spaces in `5 x 5` and `XX / XX`.
static INNER_SPACES: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^ *([0-9]+) *([xX*]) *(?=[0-9])| *(/) *").expect("the pattern is valid"));

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        read(&words(text)?)
    }
}

/// They keep their case, so that an error can quote one as it was typed.
pub(in crate::game) fn words(text: &str) -> Result<Vec<String>, RulesError> {
    let text = text.trim();
    if text.chars().nth(LONGEST).is_some() {
        return Err(Mistake::TooLong.at(""));
    }
    let is_a_gap = |c: char| c.is_whitespace() || c.is_control() || ",;`'\"".contains(c);
    let text = in_ascii(text).replace(is_a_gap, " ");
    Ok(INNER_SPACES.replace_all(&text, "$1$2$3").split_whitespace().map(str::to_owned).collect())
}

pub(in crate::game) fn read(words: &[String]) -> Result<Rules, RulesError> {
    let (size, rest) = words.split_first().ok_or_else(|| Mistake::NoSize.at(""))?;
    let (width, height) = read_size(size).ok_or_else(|| Mistake::NoSize.at(size))?;
    let typed = shapes_among(rest)?;
    let has = |flag| rest.iter().any(|word| word.eq_ignore_ascii_case(flag));
    let (gravity, wrap) = (has("gravity"), has("wrap"));

    let largest = if gravity { LARGEST_WITH_GRAVITY } else { LARGEST };
    let side = |digits: &str, most| digits.parse().ok().filter(|side| (SMALLEST_SIDE..=most).contains(side));
    let (width, height) = side(width, largest.width)
        .zip(side(height, largest.height))
        .ok_or_else(|| Mistake::BoardSize.at(size))?;
    let mut rules = Rules { grid: Grid { width, height }, shapes: [None; MOST_SHAPES], gravity, wrap };

    if let Some((_, word)) = typed.get(MOST_SHAPES) {
        return Err(Mistake::TooManyShapes.at(word));
    }
    let read = |&(effect, word)| Ok((effect, read_shape(&rules, word).map_err(|mistake| mistake.at(word))?));
    let mut shapes = typed.iter().map(read).collect::<Result<Vec<_>, _>>()?;
    shapes.sort();
    shapes.dedup();
    if shapes.is_empty() {
        return Err(Mistake::NoGoal.at(size));
    }
    rules.shapes = std::array::from_fn(|index| shapes.get(index).copied());
    // What is stored must be read again, and a typed `…` has become three characters.
    if rules.to_string().len() > LONGEST { Err(Mistake::TooLong.at("")) } else { Ok(rules) }
}

fn read_size(word: &str) -> Option<(&str, &str)> {
    word.split_once(['x', 'X', '*']).filter(|(width, height)| is_a_number(width) && is_a_number(height))
}

/// Each word that stands for a shape, with the effect that was named before it.
fn shapes_among(words: &[String]) -> Result<Vec<(Effect, &str)>, RulesError> {
    let (mut shapes, mut effect) = (Vec::new(), None);
    for (index, word) in words.iter().enumerate() {
        let named =
            [Effect::Wins, Effect::Loses].into_iter().find(|one| word.eq_ignore_ascii_case(one.word()));
        if named.is_some() {
            if words.get(index + 1).is_none_or(|next| is_a_keyword(next)) {
                return Err(Mistake::NoShape.at(word));
            }
            effect = named;
        } else if is_a_number(word) || is_a_picture(word) || is_meant_as_a_pattern(word) {
            shapes.push((effect.ok_or_else(|| Mistake::NoEffect.at(word))?, word.as_str()));
        } else if is_a_keyword(word) {
            effect = None;
        } else {
            return Err(Mistake::UnknownWord.at(word));
        }
    }
    Ok(shapes)
}

fn is_a_keyword(word: &str) -> bool {
    ["win", "lose", "gravity", "wrap"].iter().any(|keyword| word.eq_ignore_ascii_case(keyword))
}

fn is_a_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_a_picture(word: &str) -> bool {
    word.chars().all(|c| "xX./".contains(c))
}

fn is_meant_as_a_pattern(word: &str) -> bool {
    word.contains(['^', '(', '\\'])
}

fn read_shape(rules: &Rules, word: &str) -> Result<Shape, Mistake> {
    let check_size = |cells| if CELLS_IN_A_SHAPE.contains(&cells) { Ok(()) } else { Err(Mistake::ShapeSize) };
    let (grid, picture) = (rules.grid, word.to_uppercase());
    let shape = if is_a_number(word) {
        let length: u8 = word.parse().map_err(|_| Mistake::ShapeSize)?;
        check_size(length.into())?;
        Shape::Row(length)
    } else if is_a_picture(word) {
        check_size(picture.matches('X').count())?;
        read_picture(grid, &picture).ok_or(Mistake::DoesNotFit)?
    } else {
        let picture = Pattern::picture_of(word).filter(|picture| picture.len() == grid.area());
        return read_shape(rules, &picture.ok_or(Mistake::Pattern)?);
    };
    if rules.placements_of(shape).is_empty() { Err(Mistake::DoesNotFit) } else { Ok(shape) }
}

/// Its dots must fit the board too, or a whole board with a miscount would be taken for another shape.
fn read_picture(grid: Grid, picture: &str) -> Option<Shape> {
    let rows: Vec<_> = picture.trim_matches('/').split('/').collect();
    if let [row] = rows[..]
        && row.len() == grid.area()
    {
        return Some(Shape::exact(grid, row.match_indices('X').map(|(index, _)| grid.cell(index))));
    }
    let (width, height) = (rows.iter().map(|row| row.len()).max()?, rows.len());
    let (long, short) = (grid.width.max(grid.height), grid.width.min(grid.height));
    if width.max(height) > long.into() || width.min(height) > short.into() {
        return None;
    }
    let marked = (0..).zip(rows).flat_map(|(row, text)| {
        (0..)
            .zip(text.bytes())
            .filter(|&(_, byte)| byte == b'X')
            .map(move |(column, _)| Cell::at(column, row))
    });
    Some(Shape::picture(&marked.collect::<Vec<_>>()))
}
