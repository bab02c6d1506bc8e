//! Each rule at its edges. Player 1 is X, 2 is O, and 3 is an onlooker.

use std::time::Duration;

use tokio::time::advance;

use super::challenges::accept;
use super::*;
use crate::base::clock;
use crate::game::{ByMark, Cell, Mark, Mode};
use crate::matches::state::{
    Challenge, DrawReason, Ending, Match, OfferKind, OfferState, Rematch, Stage, Stamp, Verdict,
};
use crate::matches::testing::{challenge, game};
use crate::request::{Refusal, Result};
use crate::testing::id;

/// The match after a change that must be allowed.
fn after(match_: &Match, change: Result<Change>) -> Match {
    change.unwrap().apply_to(match_)
}

fn moving(match_: &Match, cell: &str) -> Result<Change> {
    play_cell(match_.play().unwrap(), Cell::from_name(cell).unwrap())
}

fn offering(match_: &Match, user: u64, kind: OfferKind) -> Result<Change> {
    make_offer(match_, id(user), kind, false)
}

fn verdict(change: &Change) -> Verdict {
    let Stage::Over(_, ending) = &change.stage else { panic!("the game goes on: {change:?}") };
    ending.verdict
}

fn what_happened(change: &Change) -> (Happened, Option<OfferState>) {
    (change.happened, change.offer.map(|offer| offer.state))
}

#[test]
fn only_its_target_accepts_a_challenge_and_the_game_gets_the_stated_clock() {
    let open = challenge(1, 2);
    let Stage::Challenge(terms) = open.stage else { unreachable!() };
    assert_eq!(accept(terms, id(1)), Err(Refusal::new("own-challenge")));
    assert_eq!(accept(terms, id(3)), Err(Refusal::new("not-your-challenge")));
    assert!(accept(Challenge { to: None, ..terms }, id(3)).is_ok());
    let begun = after(&open, accept(terms, id(2)));
    assert_eq!(
        (begun.people(), begun.seconds, begun.turn),
        ([Some(id(1)), Some(id(2))], terms.turn_seconds, 2)
    );
    assert_eq!(
        [1, 2].map(|user| after(&open, decline(terms, id(user))).stage.name()),
        ["withdrawn", "declined"]
    );
}

#[test]
fn leaving_and_running_out_of_time_cost_the_game_only_once_both_have_moved() {
    let (barely_begun, under_way) = (game(1, 2, "b2"), game(1, 2, "b2 a1"));
    assert_eq!(verdict(&leave(&barely_begun, id(1)).unwrap()), Verdict::Aborted);
    assert_eq!(verdict(&leave(&under_way, id(1)).unwrap()), Verdict::Resignation { winner: Mark::O });
    assert_eq!(leave(&under_way, id(3)), Err(Refusal::new("not-your-game")));
    assert_eq!(verdict(&time_out(&barely_begun, true).unwrap()), Verdict::Abandoned);
    assert_eq!(verdict(&time_out(&under_way, true).unwrap()), Verdict::Timeout { winner: Mark::O });
    assert_eq!(verdict(&time_out(&under_way, false).unwrap()), Verdict::Draw(DrawReason::Timeout));
    assert_eq!(verdict(&give_up(&under_way).unwrap()), Verdict::Undelivered);
    assert_eq!(time_out(&after(&under_way, leave(&under_way, id(1))), true), None);
}

#[tokio::test(start_paused = true)]
async fn a_result_has_the_time_of_its_last_move() {
    let (start, match_) = (clock::now().as_millisecond(), game(1, 2, "a1 a2 b1 b2"));
    advance(Duration::from_hours(30)).await;
    let won = after(&match_, moving(&match_, "c1"));
    assert_eq!(won.ending(), Some(&Ending::new(Verdict::Line { winner: Mark::X }, start + 30 * 3_600_000)));
}

#[test]
fn each_change_says_what_became_of_the_offer() {
    let match_ = game(1, 2, "a1 a2 b1 b2");
    let offered = after(&match_, offering(&match_, 1, OfferKind::Draw));
    assert_eq!((offered.version, offered.turn), (2, 1), "an offer is no new turn");
    let moved_on = after(&offered, moving(&offered, "c3"));
    assert_eq!(moved_on.play().unwrap().offer, offered.play().unwrap().offer, "it outlasts its maker's move");
    let answer = |accepts| answer_offer(&offered, id(2), 2, accepts).map(Option::unwrap);
    for (change, happened, state) in [
        (offering(&match_, 1, OfferKind::Draw), Happened::Asked, OfferState::Open),
        (answer(true), Happened::Ended, OfferState::Accepted),
        (answer(false), Happened::Asked, OfferState::Declined),
        (offering(&offered, 2, OfferKind::Draw), Happened::Ended, OfferState::Accepted),
        (moving(&moved_on, "c1"), Happened::Moved, OfferState::Lapsed),
        (moving(&offered, "c1"), Happened::Ended, OfferState::Lapsed),
        (leave(&offered, id(2)), Happened::Ended, OfferState::Lapsed),
    ] {
        assert_eq!(what_happened(&change.unwrap()), (happened, Some(state)));
    }
    assert_eq!(what_happened(&moving(&match_, "c3").unwrap()), (Happened::Moved, None));
    assert_eq!(answer_offer(&offered, id(1), 2, true), Err(Refusal::new("own-offer")));
    assert_eq!(answer_offer(&offered, id(2), 1, true), Ok(None), "an earlier offer's button changes nothing");
    assert_eq!(offering(&offered, 2, OfferKind::Undo), Err(Refusal::new("offer-stands")));
}

#[test]
fn a_declined_player_must_move_before_offering_again() {
    assert_eq!(offering(&game(1, 2, "a1"), 1, OfferKind::Draw), Err(Refusal::new("early-draw")));
    let match_ = game(1, 2, "a1 a2 b1");
    let offered = after(&match_, offering(&match_, 1, OfferKind::Draw));
    let mut now = after(&offered, answer_offer(&offered, id(2), 2, false).map(Option::unwrap));
    for cell in ["c1", "c3"] {
        assert_eq!(offering(&now, 1, OfferKind::Draw), Err(Refusal::new("offer-declined")));
        now = after(&now, moving(&now, cell));
    }
    assert!(offering(&now, 1, OfferKind::Draw).is_ok());
}

#[test]
fn an_undo_goes_back_to_before_the_askers_move_and_is_a_new_turn() {
    assert_eq!(offering(&game(1, 2, "a1"), 2, OfferKind::Undo), Err(Refusal::new("nothing-to-undo")));
    let match_ = game(1, 2, "a1 a2 b1");
    assert_eq!(make_offer(&match_, id(1), OfferKind::Undo, true), Err(Refusal::new("undo-rated")));
    for (asker, other, ply) in [(1, 2, 2), (2, 1, 1)] {
        let offered = after(&match_, offering(&match_, asker, OfferKind::Undo));
        let undone = after(&offered, answer_offer(&offered, id(other), 2, true).map(Option::unwrap));
        assert_eq!((undone.play().unwrap().stamp(), undone.turn), (Stamp { ply, undos: 1 }, 3));
    }
}

#[test]
fn a_rematch_needs_both_players_and_swaps_the_sides() {
    let match_ = game(1, 2, "a1 a2 b1 b2");
    let won = after(&match_, moving(&match_, "c1"));
    let (play, ending) = (won.play().unwrap(), won.ending().unwrap());
    let ask = |rematch, user| ask_rematch(play, &Ending { rematch, ..*ending }, id(user), Mode::Classic);
    let offer = |mark| Rematch::OfferedBy(mark, Mode::Classic);
    assert_eq!(ask(Rematch::Unasked, 2), Ok(offer(Mark::O)));
    assert_eq!(ask(offer(Mark::O), 2), Ok(offer(Mark::O)));
    assert_eq!(ask(offer(Mark::O), 1), Ok(Rematch::Started));
    assert_eq!(ask(Rematch::OfferedBy(Mark::O, Mode::Big), 1), Ok(offer(Mark::X)), "X has not agreed to big");
    assert_eq!(ask(Rematch::Started, 1), Err(Refusal::new("rematch-started")));
    let Stage::Playing(next) = rematch(play, ending, Mode::Classic, None) else { unreachable!() };
    assert_eq!((next.mark_of(id(1)), next.series.wins), (Some(Mark::O), ByMark { x: 0, o: 1 }));
}
