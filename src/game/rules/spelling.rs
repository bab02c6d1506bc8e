//! The standard spelling of rules, which is shown, stored and exported.

use std::fmt;

use super::reading::LONGEST;
use super::{Effect, Rules, Shape};
use crate::game::pattern::Pattern;

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let in_pictures = self.spelt(|shape| self.word_for(shape));
        if in_pictures.len() <= LONGEST {
            return f.write_str(&in_pictures);
        }
        f.write_str(&self.spelt(|shape| match shape {
            Shape::Exact(set) => {
                let pattern = Pattern { cells: set.bits(), area: self.grid.area() }.source();
                std::cmp::min_by_key(self.word_for(shape), pattern, String::len)
            }
            Shape::Row(_) | Shape::Picture(_) => self.word_for(shape),
        }))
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
}

impl Effect {
    pub fn word(self) -> &'static str {
        match self {
            Self::Wins => "win",
            Self::Loses => "lose",
        }
    }
}
