//! Discord's limits on a message, from <https://discord.com/developers/docs/resources/message> and
//! <https://discord.com/developers/docs/components/reference>.

use super::button::Button;
use super::menu::Menu;

/// Lengths are counted in UTF-16 units, the strictest reading of "characters".
pub(crate) const CONTENT_LENGTH: usize = 2000;
pub(crate) const ROWS: usize = 5;
pub(crate) const BUTTONS_IN_A_ROW: usize = 5;
pub(crate) const LABEL_LENGTH: usize = 80;
pub(crate) const BUTTON_ID_LENGTH: usize = 100;
pub(crate) const CHOICES_IN_A_MENU: usize = 25;
/// In a menu, or among suggestions.
pub(crate) const CHOICE_LENGTH: usize = 100;
const PLACEHOLDER_LENGTH: usize = 150;
/// The people whom one message can be allowed to ping.
pub(crate) const PINGS: usize = 100;
pub(crate) const SUGGESTIONS: usize = 25;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{what} is {size}, where Discord allows {limit}")]
pub(crate) struct Overflow {
    what: &'static str,
    size: usize,
    limit: usize,
}

pub(crate) fn check(content: &str, rows: &[Vec<Button>], menus: &[Menu]) -> Result<(), Overflow> {
    let within = |what, size, limit| if size <= limit { Ok(()) } else { Err(Overflow { what, size, limit }) };
    // No text has more units than bytes, so a short one need not be counted.
    let length = |text: &str, limit| if text.len() > limit { text.encode_utf16().count() } else { 0 };
    within("the content's length", length(content, CONTENT_LENGTH), CONTENT_LENGTH)?;
    within("the number of rows", rows.len() + menus.len(), ROWS)?;
    for row in rows {
        within("the number of buttons in a row", row.len(), BUTTONS_IN_A_ROW)?;
        for button in row {
            within("an id's length", button.id.len(), BUTTON_ID_LENGTH)?;
            within(
                "a label's length",
                length(button.label.as_deref().unwrap_or_default(), LABEL_LENGTH),
                LABEL_LENGTH,
            )?;
        }
    }
    for menu in menus {
        within("an id's length", menu.id.len(), BUTTON_ID_LENGTH)?;
        within("a placeholder's length", length(&menu.placeholder, PLACEHOLDER_LENGTH), PLACEHOLDER_LENGTH)?;
        within("the number of choices", menu.choices.len(), CHOICES_IN_A_MENU)?;
        for (_, label) in &menu.choices {
            within("a choice's length", length(label, CHOICE_LENGTH), CHOICE_LENGTH)?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::screen::button::{Button, DISMISS};

    #[test]
    fn each_limit_holds_at_its_value_and_not_past_it() {
        let button = || Button::new(DISMISS);
        let menu = |placeholder, choices, label| Menu {
            id: DISMISS.to_owned(),
            placeholder: "x".repeat(placeholder),
            choices: vec![("x".to_owned(), "x".repeat(label)); choices],
        };
        for extra in [0, 1] {
            let fits = [
                check(&"🔵".repeat(CONTENT_LENGTH / 2 + extra), &[], &[]),
                check("", &vec![vec![button()]; ROWS - 1 + extra], &[menu(1, 1, 1)]),
                check("", &[vec![button(); BUTTONS_IN_A_ROW + extra]], &[]),
                check("", &[vec![button().label("x".repeat(LABEL_LENGTH + extra))]], &[]),
                check("", &[vec![Button::new("x".repeat(BUTTON_ID_LENGTH + extra))]], &[]),
                check("", &[], &[menu(PLACEHOLDER_LENGTH + extra, 1, 1)]),
                check("", &[], &[menu(1, CHOICES_IN_A_MENU + extra, 1)]),
                check("", &[], &[menu(1, 1, CHOICE_LENGTH + extra)]),
            ];
            assert_eq!(fits.map(|checked| checked.is_ok()), [extra == 0; 8]);
        }
    }
}
