//! A game's name, and the rules of a game of one's own with their shapes drawn.

use std::cmp::Reverse;

use super::grid::FRAME;
use super::page::{Page, code, isolated};
use super::phrasebook::say;
use super::symbols::SPARE_EMPTY;
use super::words::Words;
use crate::game::{Effect, Mode, Rules, Shape};

/// Neither is a side's colour, or the green of a line that ended the game.
const WINS: &str = FRAME;
const LOSES: &str = "🟪";
/// Beside the largest grid, this keeps a message under the 200 emoji that Discord draws. Pictures that would
/// take more are drawn in letters.
const MOST_EMOJI: usize = 90;
/// In emoji, with one for each gap.
const PHONE_WIDTH: usize = 12;
/// Discord shortens a run of plain spaces.
const GAP: &str = "\u{3000}";

/// Short enough for a list.
pub(crate) fn title(words: Words, mode: Mode) -> String {
    match mode.own_name() {
        Some(name) => words.get(&format!("mode-{name}")),
        None => format!("{} {}", words.of("mode", mode), isolated(words, mode.grid().to_string())),
    }
}

/// What wins and what loses, and then the rules as they are typed.
pub(crate) fn draw(page: &mut Page, words: Words, rules: &Rules) {
    let (shapes, mut emoji_left): (Vec<_>, _) = (rules.shapes().collect(), MOST_EMOJI);
    let key = |&(effect, shape): &(Effect, Shape)| match shape {
        Shape::Row(_) => format!("shape-row-{}", effect.word()),
        Shape::Picture(_) => format!("shape-picture-{}", effect.word()),
        Shape::Exact(_) => format!("shape-exact-{}", effect.word()),
    };
    for alike in shapes.chunk_by(|one, next| key(one) == key(next)) {
        let (effect, first) = alike[0];
        let symbol = if effect == Effect::Wins { WINS } else { LOSES };
        // A longer row holds the shortest, and so adds nothing.
        if let Shape::Row(length) = first {
            emoji_left = emoji_left.saturating_sub(length.into());
            page.line(&format!(
                "{} {}",
                symbol.repeat(length.into()),
                say!(words, &key(&alike[0]), count = length)
            ));
            continue;
        }
        page.line(&say!(words, &key(&alike[0]), count = alike.len()));
        let pictures: Vec<_> = alike.iter().map(|(_, shape)| shape.rows(rules.grid)).collect();
        let Some(left) = emoji_left.checked_sub(pictures.iter().flatten().map(String::len).sum()) else {
            let bands: Vec<_> = side_by_side(pictures).into_iter().map(|band| band.join("\n")).collect();
            page.code_block(&bands.join("\n\n").replace(' ', "   "));
            continue;
        };
        emoji_left = left;
        let in_emoji = |row: String| row.replace('X', symbol).replace('.', SPARE_EMPTY).replace(' ', GAP);
        for (index, band) in side_by_side(pictures).into_iter().enumerate() {
            if index > 0 {
                page.gap();
            }
            page.grid(band.into_iter().map(in_emoji).collect());
        }
    }
    page.small_print(&notes(words, rules).chain([code(rules)]).collect::<Vec<_>>().join(" "));
}

fn notes(words: Words, rules: &Rules) -> impl Iterator<Item = String> {
    let has = |wanted| rules.shapes().any(|(effect, _)| effect == wanted);
    let keys = [
        (has(Effect::Wins) && has(Effect::Loses)).then_some("shape-both"),
        rules.gravity.then_some("shape-gravity"),
        rules.wrap.then_some(if rules.gravity { "shape-wrap-sides" } else { "shape-wrap" }),
    ];
    keys.into_iter().flatten().map(move |key| words.get(key))
}

/// In bands that fit a phone. The tallest come first, so that no row of a band has a hole in it.
fn side_by_side(mut pictures: Vec<Vec<String>>) -> Vec<Vec<String>> {
    pictures.sort_by_key(|rows| Reverse(rows.len()));
    let mut bands: Vec<Vec<String>> = Vec::new();
    for picture in pictures {
        match bands.last_mut().filter(|band| band[0].len() + 1 + picture[0].len() <= PHONE_WIDTH) {
            Some(band) => band.iter_mut().zip(picture).for_each(|(row, more)| *row = format!("{row} {more}")),
            None => bands.push(picture),
        }
    }
    bands
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pictures_that_would_take_too_many_emoji_are_drawn_in_letters() {
        let rules = r"9x7 win ^([^.]).{61}\1$ lose ^.([^.])\1.{60}$ gravity".parse().unwrap();
        let mut page = Page::new(Words::english());
        page.in_small_print(|page| draw(page, Words::english(), &rules));
        let text = page.reply(Vec::new()).content;
        assert_eq!((text.matches(WINS).count(), text.matches(LOSES).count()), (2, 0));
        let in_letters = format!("exactly these cells:\n```\n.XX......\n{}```\n", ".........\n".repeat(6));
        assert!(text.contains(&in_letters), "{text}");
    }
}
