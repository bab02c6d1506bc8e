//! Does for a terminal what Discord's client does: names for mentions, and no markup or links.

use std::io::IsTerminal;
use std::sync::LazyLock;

use fancy_regex::{Captures, Regex};
use textwrap::{Options, WordSplitter};

use super::ids::COMPUTER;
use super::input;
use crate::base::clock;
use crate::screen::{Button, Reply, Words, say};

static MARKUP: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?m)<@([0-9]+)>|( · )?<t:([0-9]+):R>|(?: ·)? https://\S+|\*\*|^-# |^```\n")
        .expect("the pattern is valid")
});

#[derive(Clone, Copy)]
pub(super) struct Screen(pub Words);

impl Screen {
    pub fn welcome(self) -> String {
        wrapped(self.0.get("terminal-welcome"))
    }

    /// What Discord shows while a command is being typed.
    pub fn options(self) -> String {
        let mut lines = vec![String::new(), String::new(), self.0.get("terminal-options")];
        for command in input::all_commands().filter(|command| !command.options.is_empty()) {
            lines.push(format!("`{}`", command.full_name()));
            lines.extend(command.options.iter().map(
                |&(option, kind)| match input::choices(kind).join(", ") {
                    choices if choices.is_empty() => {
                        format!("  {option}: {}", self.0.get(&Words::description_key(command.name, option)))
                    }
                    choices => format!("  {option}: {choices}"),
                },
            ));
        }
        lines.join("\n")
    }

    pub fn draw(self, reply: &Reply) -> String {
        let mut text =
            MARKUP.replace_all(&reply.content, |found: &Captures<'_, str>| self.unmarked(found)).into_owned();
        if std::io::stdout().is_terminal() {
            text = with_wide_forms(&text);
        }
        let menus =
            reply.menus.iter().map(|menu| format!("{}: {}", menu.placeholder, bracketed(menu.buttons())));
        let lines = [text, bracketed(reply.rows.concat())].into_iter().chain(menus);
        wrapped(lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n"))
    }

    fn unmarked(self, found: &Captures<'_, str>) -> String {
        let number = |group| found.get(group).and_then(|digits| digits.as_str().parse::<u64>().ok());
        match (number(1), number(3)) {
            (Some(user), _) if user == COMPUTER.0.get() => self.0.get("terminal-computer"),
            (Some(user), _) => say!(self.0, "terminal-player", number = user),
            (_, Some(deadline)) => {
                let left = deadline.saturating_sub(clock::now().as_second().unsigned_abs());
                let time = self.0.duration(rounded(left.try_into().unwrap_or(u32::MAX)));
                match found.get(2).map(|separator| separator.as_str()) {
                    // The list of games leaves out when each one ended, since all were played at this
                    // sitting.
                    Some(_) if left == 0 => String::new(),
                    separator => {
                        separator.unwrap_or_default().to_owned()
                            + &say!(self.0, "terminal-deadline", time = time)
                    }
                }
            }
            (None, None) => String::new(),
        }
    }
}

/// The words that press these buttons.
fn bracketed(buttons: impl IntoIterator<Item = Button>) -> String {
    let words = buttons.into_iter().filter_map(|button| input::word(&button));
    words.map(|word| format!("[{word}]")).collect::<Vec<_>>().join(" ")
}

/// To its largest unit, as Discord shows a time.
fn rounded(seconds: u32) -> u32 {
    let unit = [86_400, 3600, 60].into_iter().find(|&unit| seconds >= unit - unit / 20).unwrap_or(1);
    seconds.saturating_add(unit / 2) / unit * unit
}

/// At words, to `COLUMNS` or the terminal's width. A pipe has neither, and keeps its lines whole.
fn wrapped(text: String) -> String {
    let of_terminal = || terminal_size::terminal_size_of(std::io::stdout()).map(|(width, _)| width.0.into());
    let columns = std::env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok()).or_else(of_terminal);
    match columns {
        None | Some(0) => text,
        Some(width) => textwrap::fill(
            &text,
            Options::new(width).break_words(false).word_splitter(WordSplitter::NoHyphenation),
        ),
    }
}

/// Terminals disagree on the width of letters, keycaps and the small square, but not of full-width forms.
fn with_wide_forms(text: &str) -> String {
    let letters = ('🇦'..='🇮').map(String::from).zip('ａ'..='ｉ');
    let digits = ('1'..='9').map(|digit| format!("{digit}\u{fe0f}\u{20e3}")).zip('１'..='９');
    letters
        .chain(digits)
        .fold(text.replace('\u{200b}', "").replace("▫️", "．"), |text, (emoji, wide)| {
            text.replace(&emoji, &wide.to_string())
        })
}
