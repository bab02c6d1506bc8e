//! A server's own marks.

use std::ops::RangeInclusive;
use std::sync::{Arc, LazyLock};

use fancy_regex::Regex;

use crate::game::ByMark;

/// A server's emoji as a message holds it. Its id is the one group.
static SERVER_EMOJI: LazyLock<Regex> =
    LazyLock::new(|| Regex::new("^<a?:[A-Za-z0-9_]{2,32}:([1-9][0-9]*)>$").expect("the pattern is valid"));

/// A board uses these for something else, as it does the keycap digits and the letters of its columns.
const RESERVED: [&str; 11] = ["🏆", "🤝", "⬜", "◽", "⬛", "🟨", "🔒", "💨", "👇", "👉", "❇️"];
const KEYCAP: char = '\u{20e3}';
/// Unicode has these only as halves of flags, but Discord offers each as an emoji.
const LETTERS: RangeInclusive<char> = '🇦'..='🇿';
const COLUMN_LETTERS: RangeInclusive<char> = '🇦'..='🇮';

/// Exactly one emoji, as it is written in a message.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Emoji(Arc<str>);

/// `None` leaves a side its default.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Marks(pub ByMark<Option<Emoji>>);

impl Emoji {
    /// Reads a Unicode emoji, its name between colons, or a server's emoji.
    pub fn parse(text: &str) -> Option<Self> {
        let named = || emojis::get_by_shortcode(text.strip_prefix(':')?.strip_suffix(':')?);
        let unicode = emojis::get(text).or_else(named).map(emojis::Emoji::as_str);
        let is_named_so = |&(_, name): &(char, char)| text == format!(":regional_indicator_{name}:");
        let letter = || LETTERS.zip('a'..='z').find(is_named_so).map(|(letter, _)| letter.to_string().into());
        let as_typed = (is_letter(text) || server_emoji_id(text).is_some()).then_some(text);
        unicode.or(as_typed).map(Arc::from).or_else(letter).map(Self)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether a board uses it for something else, in any skin tone.
    pub fn is_reserved(&self) -> bool {
        RESERVED.iter().any(|symbol| self.0.starts_with(symbol))
            || self.0.contains(KEYCAP)
            || self.0.parse().is_ok_and(|letter: char| COLUMN_LETTERS.contains(&letter))
    }
}

impl Marks {
    pub const DEFAULT: ByMark<&'static str> = ByMark { x: "❌", o: "⭕" };

    pub fn are_default(&self) -> bool {
        *self == Self::default()
    }

    pub fn shown(&self) -> ByMark<&str> {
        ByMark::from_fn(|mark| self.0[mark].as_ref().map_or(Self::DEFAULT[mark], Emoji::as_str))
    }

    /// A server's emoji is the same under any name.
    pub fn look_alike(&self) -> bool {
        let ByMark { x, o } = self.shown();
        x == o || server_emoji_id(x).is_some_and(|id| server_emoji_id(o) == Some(id))
    }
}

/// Two of these side by side would show as a flag.
pub(super) fn is_letter(emoji: &str) -> bool {
    emoji.parse().is_ok_and(|letter: char| LETTERS.contains(&letter))
}

fn server_emoji_id(text: &str) -> Option<u64> {
    SERVER_EMOJI.captures(text).ok()??.get(1)?.as_str().parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_emoji_is_read_however_many_characters_it_takes() {
        for text in ["🔥", "👍🏽", "👨‍👩‍👧‍👦", "🇫🇷", "🇽", "❤️", "<:cat:123>", "<a:party_cat:123456789012345678>"]
        {
            assert_eq!(Emoji::parse(text).unwrap().as_str(), text);
        }
        assert_eq!(Emoji::parse("❤"), Emoji::parse("❤️"));
        assert_eq!(Emoji::parse(":fire:"), Emoji::parse("🔥"));
        assert_eq!(Emoji::parse(":regional_indicator_x:"), Emoji::parse("🇽"));
    }

    #[test]
    fn anything_else_is_not() {
        let server_like =
            ["<:cat:0>", "<:cat:99999999999999999999>", "<:cat:1><:dog:2>", "<:c t:1>", "<:cat:1>\n"];
        for text in ["", "x", "1", "🔥🔥", "🔥x", "🇽🇽", "<@201>", "@everyone", ":cat_of_ours:"]
            .iter()
            .chain(&server_like)
        {
            assert_eq!(Emoji::parse(text), None, "{text}");
        }
    }

    #[test]
    fn marks_look_alike_by_what_is_shown() {
        let alike = |x, o| Marks(ByMark { x: Emoji::parse(x), o: Emoji::parse(o) }).look_alike();
        assert!(alike("❤", "❤️") && alike("⭕", "") && alike("<:cat:1>", "<a:dog:1>"));
        assert!(!alike("", "") && !alike("⭕", "❌") && !alike("<:cat:1>", "<:cat:2>"));
    }
}
