//! `/ttt help`.

use std::collections::HashMap;

use super::actions::{HELP, HelpPage, PLAY, commands};
use crate::base::Named;
use crate::game::Mode;
use crate::request::Parent;
use crate::screen::{Button, Page, Reply, Style, Words, bold, code, command_mention, facts, isolated, say};

/// As many as fit across a phone.
const TABS_IN_A_ROW: usize = 3;

/// Discord's id for each top-level command, by its name.
pub(crate) type CommandIds = HashMap<String, u64>;

pub(super) fn help(words: Words, shown: HelpPage, ids: &CommandIds) -> Reply {
    let mut page = Page::new(words);
    page.line(&bold(words.of("button-help", shown)));
    match shown {
        HelpPage::Commands => {
            list_commands(&mut page, words, ids, Parent::Ttt);
            page.small_print(&say!(words, "help-menu", command = bold(words.get("command-challenge-user"))));
        }
        HelpPage::Modes => {
            for &mode in Mode::ALL {
                page.line(&facts([format!("{} {}", code(mode.name()), mode.grid()), words.of("rule", mode)]));
            }
            page.small_print(&words.get("help-rule-details"));
            page.line(&words.get("help-own-rules"));
            page.small_print(&words.get("help-own-shapes"));
        }
        HelpPage::Admins => {
            list_commands(&mut page, words, ids, Parent::Settings);
            list_commands(&mut page, words, ids, Parent::Admin);
        }
        HelpPage::Cells => page.line(&words.get("help-cells")),
        HelpPage::Rules => {
            for (emoji, key) in [
                ("⏱️", "help-clock"),
                ("📈", "help-rated"),
                ("🔢", "help-several"),
                ("🕊️", "help-offers"),
                ("🤖", "help-computer"),
                ("🏟️", "help-arena"),
                ("🧩", "help-daily"),
            ] {
                page.line(&format!("{emoji} {}", words.get(key)));
            }
        }
    }
    let tab = |&to: &HelpPage| {
        Button::new(format!("{HELP}{}", to.name())).label(words.of("button-help", to)).enabled(to != shown)
    };
    let tabs = HelpPage::ALL.chunks(TABS_IN_A_ROW).map(|row| row.iter().map(tab).collect());
    let play = Button::new(PLAY).label(words.get("button-play")).style(Style::Success);
    page.reply(tabs.chain([vec![play]]).collect())
}

/// For a terminal, which scrolls.
pub(crate) fn all_help_pages(words: Words) -> String {
    HelpPage::ALL
        .iter()
        .map(|&page| help(words, page, &CommandIds::new()).content)
        .collect::<Vec<_>>()
        .join("\n\n")
}

fn list_commands(page: &mut Page, words: Words, ids: &CommandIds, parent: Parent) {
    for command in commands(parent).filter(|command| command.name != "help") {
        let name = match ids.get(parent.name()) {
            Some(id) => isolated(words, command_mention(&command.full_name(), id)),
            None => code(command.full_name()),
        };
        page.line(&format!("{name} {}", words.get(&Words::description_key("", command.name))));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::assert_fits;

    #[test]
    fn every_page_fits() {
        let ids = Parent::names().into_iter().map(|name| (name.to_owned(), u64::MAX)).collect();
        for words in Words::all() {
            for &page in HelpPage::ALL {
                assert_fits(&help(words, page, &ids));
            }
        }
    }
}
