//! Asks which game a typed command was meant for.

use std::collections::BTreeSet;

use super::players::View;
use crate::matches::buttons::{Order, Press};
use crate::matches::choosing::Question;
use crate::matches::state::Match;
use crate::screen::{Button, Page, Reply, bold, code, facts, limits, list, say};

pub(crate) fn ask_which(view: View, question: &Question) -> Reply {
    let (words, shown) = (view.words, question.among.iter().take(limits::ROWS * limits::BUTTONS_IN_A_ROW));
    let orders: Vec<_> = shown.clone().map(|open| spelt_for(open, &question.order)).collect();
    let mut page = Page::new(words);
    if question.one_has_just_closed {
        page.line(&words.get("which-just-ended"));
    }
    // What was typed can name a different cell in each mode.
    let cell = |order: &Order| if let Order::Move(cell) = order { Some(code(cell)) } else { None };
    let cells: BTreeSet<_> = orders.iter().filter_map(cell).collect();
    page.line(&say!(words, &format!("ask-which-{}", <&str>::from(&question.order)), cell = list(cells)));

    let mut buttons = Vec::new();
    for ((open, order), number) in shown.zip(orders).zip(1..) {
        let kind = open.play().is_none().then(|| words.get("which-challenge"));
        // In bold, or Discord would make the lines a list of its own.
        let about = facts(view.about(open, open.mode(), question.player).chain(kind));
        page.line(&format!("{} {about}", bold(format!("{number}."))));
        buttons.push(
            Button::new(Press::Which { id: open.id, stamp: open.stamp(), order }).label(format!("{number}")),
        );
    }
    if buttons.len() < question.among.len() {
        page.small_print(&words.get("which-more"));
    }
    page.reply(buttons.chunks(limits::BUTTONS_IN_A_ROW).map(<[_]>::to_vec).collect())
}

/// With a move as its cell's name, since no screen or id repeats what was typed.
fn spelt_for(open: &Match, order: &Order) -> Order {
    let Order::Move(typed) = order else { return order.clone() };
    let cell = open.live().and_then(|play| play.game.read_move(typed).ok());
    Order::Move(cell.map(|cell| cell.to_string()).unwrap_or_default())
}
