//! What a private board has that a public one leaves to other messages: offers, and the question before
//! resigning. Any other message would push the board out of sight.

use super::players::{Players, Private};
use super::remarks;
use crate::matches::state::{Match, OfferKind, OfferState};
use crate::matches::tournaments::Focus;
use crate::screen::{Button, Page, bold, limits};

/// Adds the viewer's lines to a game that goes on, and returns its buttons. `rows` are the keypad and,
/// where that leaves room, a last row with Resign and the refresh button.
pub(super) fn playing(
    page: &mut Page,
    players: Players<'_>,
    game: &Match,
    private: &Private,
    mut rows: Vec<Vec<Button>>,
) -> Vec<Vec<Button>> {
    let Players { words, play, .. } = players;
    if private.focus == Focus::Resigning {
        let mut question = remarks::ask_resign(words, game);
        page.line(&bold(words.get("ask-resign")));
        question.rows[0][1].id.clone_from(&private.refresh.id);
        return question.rows;
    }
    let own = play.mark_of(private.viewer);
    match play.offer {
        Some(offer) if Some(offer.by) == own => page.line(&format!("🕊️ {}", words.get("own-offer-stands"))),
        Some(offer) => {
            page.line(&remarks::offer_text(players, offer.kind, offer.by, offer.state));
            if rows.len() == limits::ROWS {
                page.small_print(&words.get("how-to-accept"));
            }
        }
        None => {
            if let Some(own) = own.filter(|&own| play.was_declined[own]) {
                page.line(&remarks::offer_text(players, OfferKind::Draw, own, OfferState::Declined));
            }
        }
    }
    // On both turns, so that the message keeps its height.
    let can_refresh = rows.iter().flatten().any(|button| button.id == private.refresh.id);
    page.small_print(&words.get(if can_refresh { "how-to-refresh" } else { "how-to-refresh-typed" }));
    // A keypad that fills the message stays live, since its keys are then all that can refresh it.
    if can_refresh && own != Some(play.game.turn()) {
        rows.iter_mut().rev().skip(1).flatten().for_each(|key| key.enabled = false);
    }
    let to_answer = play.offer_to(private.viewer).filter(|_| rows.len() < limits::ROWS);
    rows.extend(to_answer.map(|offer| remarks::offer_buttons(words, game.id, offer)));
    rows
}
