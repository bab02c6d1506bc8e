//! The standard spelling of rules, which is shown, stored and exported.

use std::cmp::min_by_key;
use std::fmt;

use super::reading::LONGEST;
use super::shape::Offsets;
use super::{Effect, Rules, Shape};
use crate::game::pattern::Pattern;

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let in_pictures = self.spelt(|shape| self.word_for(shape));
        if in_pictures.len() <= LONGEST {
            return f.write_str(&in_pictures);
        }
        f.write_str(&self.spelt(|shape| self.shortest_word_for(shape)))
    }
}

impl Rules {
    fn spelt(&self, word_for: impl Fn(Shape) -> String) -> String {
        let (mut words, mut last) = (vec![format!("{}x{}", self.grid.width, self.grid.height)], None);
        for (effect, shape) in self.shapes() {
            if last.replace(effect) != Some(effect) {
                words.push(effect.word().to_owned());
            }
            words.push(word_for(shape));
        }
        words.extend(self.gravity.then(|| "gravity".to_owned()));
        words.extend(self.wrap.then(|| "wrap".to_owned()));
        words.join(" ")
    }

    fn word_for(&self, shape: Shape) -> String {
        match shape {
            Shape::Row(length) => length.to_string(),
            Shape::Picture(_) => shape.rows(self.grid).join("/"),
            Shape::Exact(_) => shape.rows(self.grid).concat(),
        }
    }

    /// No longer than any way of typing it, so that rules within the limit are spelt within it too.
    fn shortest_word_for(&self, shape: Shape) -> String {
        let others = match shape {
            Shape::Row(_) => Vec::new(),
            Shape::Picture(_) => shape.orientations().iter().map(with_ragged_rows).collect(),
            Shape::Exact(set) => vec![Pattern { cells: set.bits(), area: self.grid.area() }.source()],
        };
        others.into_iter().fold(self.word_for(shape), |best, other| min_by_key(best, other, String::len))
    }
}

/// A picture with no dots at the ends of its rows.
fn with_ragged_rows(cells: &Offsets) -> String {
    let row = |down| {
        let last = cells.iter().filter(|cell| cell.1 == down).map(|cell| cell.0).max().unwrap_or(-1);
        (0..=last).map(|right| if cells.contains(&(right, down)) { 'X' } else { '.' }).collect()
    };
    let last_row = cells.iter().map(|cell| cell.1).max().unwrap_or(0);
    (0..=last_row).map(row).collect::<Vec<String>>().join("/")
}

impl Effect {
    pub fn word(self) -> &'static str {
        match self {
            Self::Wins => "win",
            Self::Loses => "lose",
        }
    }
}
