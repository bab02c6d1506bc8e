//! The short messages round a game: offers, reminders, hints, and the question before resigning.

use super::players::{Board, Players, View};
use crate::base::Named;
use crate::game::Cell;
use crate::matches::buttons::{Key, Press};
use crate::matches::state::{LONG_CLOCK, Match, MatchId, Offer, OfferKind, OfferState, Play, Stamp};
use crate::request::Refusal;
use crate::screen::{
    Button, Marks, Page, Prompt, Reply, Style, Words, code, link, mention, relative_time, say,
};

pub(crate) fn offer(view: View, match_: &Match, offer: Offer) -> Reply {
    let (words, marks) = (view.words, Marks::default());
    let Some(play) = match_.play() else { return Refusal::GAME_GONE.explain(words) };
    let players = Players::new(view, play, &marks);
    let key = format!("offer-{}-{}", offer.kind.name(), offer.state.name());
    let text = say!(words, &key, from = players.name(offer.by), to = players.name(offer.by.other()));
    if offer.state != OfferState::Open {
        return Reply::sentence(words, &text);
    }
    let mut page = Page::new(words);
    page.line(&format!("{} {text}", if offer.kind == OfferKind::Draw { "🕊️" } else { "↩️" }));
    page.small_print(&words.get("offer-note"));
    let button = |key, label, style| {
        Button::new(Press::Offer { id: match_.id, number: offer.number, key })
            .label(words.get(label))
            .style(style)
    };
    let row = vec![
        button(Key::Accept, "button-accept", Style::Success),
        button(Key::Decline, "button-decline", Style::Danger),
    ];
    Reply {
        pings: Vec::from_iter(play.players[offer.by.other()].person()),
        prompt: Some(Prompt::Consent(row[0].id.clone())),
        ..page.reply(vec![row])
    }
}

pub(crate) fn reminder(Board { view, match_, .. }: &Board, deadline: i64) -> Reply {
    let player = match_.concerns();
    let name = player.or(view.bot).map(mention).unwrap_or_default();
    let text = say!(view.words, "reminder", player = name, deadline = relative_time(deadline));
    // After hours, or in a busy tournament, the board may be far up the channel.
    let is_far = match_.seconds >= LONG_CLOCK || match_.terms.tournament.is_some();
    let way_back = is_far.then(|| format!(" {}", link(match_.link())));
    Reply {
        pings: Vec::from_iter(player),
        ..Reply::sentence(view.words, &format!("⏰ {text}{}", way_back.unwrap_or_default()))
    }
}

pub(crate) fn hint(words: Words, cell: Cell) -> Reply {
    let mut page = Page::new(words);
    page.line(&format!("💡 {}", say!(words, "hint", cell = code(cell))));
    page.small_print(&words.get("assisted"));
    page.reply(Vec::new())
}

/// `ply` is the number of moves played.
pub(crate) fn ask_resign(words: Words, id: MatchId, ply: usize) -> Reply {
    let question = words.get(if ply >= Play::UNDER_WAY { "ask-resign" } else { "ask-abort" });
    let confirm = Press::Board { id, stamp: Stamp::at(ply), key: Key::ConfirmResign };
    Reply::confirmation(words, &question, confirm, "button-resign", "button-keep-playing")
}
