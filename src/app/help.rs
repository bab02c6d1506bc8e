//! `/ttt help`.

use super::actions::{HELP, HelpPage, commands};
use crate::base::Named;
use crate::game::Mode;
use crate::request::Parent;
use crate::screen::{Button, Page, Reply, Words, bold, code, facts, say};

/// As many as fit across a phone.
const TABS_IN_A_ROW: usize = 3;

pub(super) fn help(words: Words, shown: HelpPage) -> Reply {
    let mut page = Page::new(words);
    page.line(&bold(words.of("button-help", shown)));
    match shown {
        HelpPage::Commands => {
            list_commands(&mut page, words, Parent::Ttt);
            page.small_print(&say!(words, "help-menu", command = bold(words.get("command-challenge-user"))));
        }
        HelpPage::Modes => {
            for &mode in Mode::ALL {
                page.line(&facts([format!("{} {}", code(mode.name()), mode.grid()), words.of("rule", mode)]));
            }
            page.small_print(&words.get("help-rule-details"));
        }
        HelpPage::Admins => {
            list_commands(&mut page, words, Parent::Settings);
            list_commands(&mut page, words, Parent::Admin);
        }
        HelpPage::Cells => page.line(&words.get("help-cells")),
        HelpPage::Rules => {
            for (emoji, key) in [
                ("⏱️", "help-clock"),
                ("📈", "help-rated"),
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
    page.reply(HelpPage::ALL.chunks(TABS_IN_A_ROW).map(|row| row.iter().map(tab).collect()).collect())
}

/// For a terminal, which scrolls.
pub(crate) fn all_help_pages(words: Words) -> String {
    HelpPage::ALL.iter().map(|&page| help(words, page).content).collect::<Vec<_>>().join("\n\n")
}

fn list_commands(page: &mut Page, words: Words, parent: Parent) {
    for command in commands(parent).filter(|command| command.name != "help") {
        page.line(&format!(
            "{} {}",
            code(command.full_name()),
            words.get(&Words::description_key("", command.name))
        ));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::assert_fits;

    #[test]
    fn every_page_fits() {
        Words::all().for_each(|words| HelpPage::ALL.iter().for_each(|&page| assert_fits(&help(words, page))));
    }
}
