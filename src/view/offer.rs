//! An offer's message.

use super::page::Page;
use super::players::Players;
use super::{Button, Reply, Style, say};
use crate::base::Named;
use crate::model::{OfferKind, OfferMessage, OfferState, Press};

pub(super) fn offer(players: Players<'_>, message: &OfferMessage) -> Reply {
    let (words, offer) = (players.words, message.offer);
    let key = format!("offer-{}-{}", offer.kind.name(), message.state.name());
    let text = say!(words, &key, from = players.name(offer.by), to = players.name(offer.by.other()));
    let mut page = Page::new(words);
    if message.state != OfferState::Open {
        page.line(&text);
        return page.reply(Vec::new());
    }
    page.line(&format!("{} {text}", if offer.kind == OfferKind::Draw { "🕊️" } else { "↩️" }));
    page.small_print(&words.get("offer-note"));
    let button = |accepts, label, style| {
        Button::new(Press::Offer { id: message.match_.id, number: offer.number, accepts })
            .label(words.get(label))
            .style(style)
    };
    let row =
        vec![button(true, "button-accept", Style::Success), button(false, "button-decline", Style::Danger)];
    Reply { pings: Vec::from_iter(message.concerns()), ..page.reply(vec![row]) }
}
