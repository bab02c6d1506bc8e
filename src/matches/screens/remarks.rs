//! The short messages round a game: offers, pings, hints, the rules, and the question before resigning.

use super::players::{Board, Players, View};
use super::{challenge, result};
use crate::base::{Named, UserId};
use crate::game::{Cell, Mark, Mode};
use crate::matches::buttons::{Key, Press};
use crate::matches::state::{LONG_CLOCK, Match, MatchId, Offer, OfferKind, OfferState, Rematch, Stamp};
use crate::request::Refusal;
use crate::screen::{
    Button, Marks, Page, Prompt, Reply, Style, Words, code, link, mention, relative_time, rules, say,
};

pub(crate) fn offer(view: View, match_: &Match, offer: Offer) -> Reply {
    let (words, marks) = (view.words, Marks::default());
    let Some(play) = match_.play() else { return Refusal::GAME_GONE.explain(words) };
    let players = Players::new(view, play, &marks);
    let text = offer_text(players, offer.kind, offer.by, offer.state);
    if offer.state != OfferState::Open {
        return Reply::sentence(words, &text);
    }
    let mut page = Page::new(words);
    page.line(&text);
    page.small_print(&say!(
        words,
        &format!("offer-{}-note", offer.kind.name()),
        to = players.name(offer.by.other())
    ));
    let row = offer_buttons(words, match_.id, offer);
    Reply {
        pings: Vec::from_iter(play.players[offer.by.other()].person()),
        prompt: Some(Prompt::Consent(row[0].id.clone())),
        ..page.reply(vec![row])
    }
}

pub(super) fn offer_text(players: Players<'_>, kind: OfferKind, by: Mark, state: OfferState) -> String {
    let key = format!("offer-{}-{}", kind.name(), state.name());
    let text = say!(players.words, &key, from = players.name(by), to = players.name(by.other()));
    match (state, kind) {
        (OfferState::Open, OfferKind::Draw) => format!("🕊️ {text}"),
        (OfferState::Open, OfferKind::Undo) => format!("↩️ {text}"),
        _ => text,
    }
}

pub(super) fn offer_buttons(words: Words, id: MatchId, offer: Offer) -> Vec<Button> {
    let button = |key, label, style| {
        Button::new(Press::Offer { id, number: offer.number, key }).label(words.get(label)).style(style)
    };
    vec![
        button(Key::Accept, "button-accept", Style::Success),
        button(Key::Decline, "button-decline", Style::Danger),
    ]
}

pub(crate) fn reminder(Board { view, match_, .. }: &Board, deadline: i64) -> Reply {
    let player = match_.concerns();
    let name = player.or(view.bot).map(mention).unwrap_or_default();
    let text = say!(view.words, "reminder", player = name, deadline = relative_time(deadline));
    // After hours, the board may be far up the channel.
    let way_back = (match_.seconds >= LONG_CLOCK).then(|| format!(" {}", link(match_.link())));
    Reply {
        pings: Vec::from_iter(player),
        ..Reply::sentence(view.words, &format!("⏰ {text}{}", way_back.unwrap_or_default()))
    }
}

/// Tells a player who was away that their game has begun, or how it has ended.
pub(crate) fn ping(view: View, game: &Match, player: UserId) -> Option<Reply> {
    let (words, marks, play) = (view.words, Marks::default(), game.play()?);
    let players = Players::new(view, play, &marks);
    let text = say!(
        words,
        if game.is_open() { "ping-began" } else { "ping-ended" },
        player = mention(player),
        opponent = players.name(play.mark_of(player)?.other()),
        mode = rules::title(words, game.mode()),
    );
    let mut page = Page::new(words);
    page.line(&format!("🔔 {text} {}", link(game.link())));
    if let Some(ending) = game.ending() {
        page.line(&result::result(players, ending.verdict));
        // It names no mode, since that can change with no new ping.
        if let Rematch::OfferedBy(mark, _) = ending.rematch {
            page.line(&format!("🔁 {}", say!(words, "rematch-offered", player = players.name(mark))));
        }
    }
    Some(Reply { pings: vec![player], ..page.reply(Vec::new()) })
}

pub(crate) fn hint(words: Words, cell: Cell) -> Reply {
    let mut page = Page::new(words);
    page.line(&format!("💡 {}", say!(words, "hint", cell = code(cell))));
    page.small_print(&words.get("assisted"));
    page.reply(Vec::new())
}

pub(crate) fn how_to_play(words: Words, mode: Mode) -> Reply {
    let mut page = Page::new(words);
    challenge::state_rules(&mut page, words, mode);
    page.line(&words.of("how", mode));
    page.small_print(&words.get("how-to-move"));
    page.reply(Vec::new())
}

pub(crate) fn ask_resign(words: Words, game: &Match) -> Reply {
    let question = words.get(if game.costs_a_loss_to_leave() { "ask-resign" } else { "ask-abort" });
    let ply = game.play().map_or(0, |play| play.game.moves().len());
    let confirm = Press::Board { id: game.id, stamp: Stamp::at(ply), key: Key::ConfirmResign };
    Reply::confirmation(words, &question, confirm, "button-resign", "button-keep-playing")
}
