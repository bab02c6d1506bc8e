//! What must hold of each channel once the chaos is over.

use std::collections::HashMap;

use super::players::{HASTY_SECONDS, Players};
use super::stored::{Progress, StoredMatch, StoredOffer, shown};
use crate::fake::{BOT, Message};

/// Every stored move is one that its player made, and every board is right.
pub fn check_history(players: &Players, stored: &StoredMatch, history: &[Message]) {
    for ply in 0..stored.moves.len() {
        let player = stored.players[ply % 2];
        // An undo that went back to this move, or past it, voids every click before it.
        let undone_here = |(id, progress)| match progress {
            Progress::Playing(undos, shown) if id == stored.id && shown <= ply => Some(undos),
            _ => None,
        };
        let undos = history.iter().filter_map(shown).filter_map(undone_here).max().unwrap_or(0);
        assert!(
            player.is_none_or(|player| players.tried(player, stored, ply, undos)),
            "nobody made move {ply} of {stored:?}"
        );
    }
    check_boards(stored, history);
}

/// A challenge's game has the mode and the clock of a version on which Accept was pressed. Returns
/// whether those were not its first.
pub fn check_terms(players: &Players, stored: &StoredMatch) -> bool {
    let is_its = |challenge: &&Message| shown(challenge).is_some_and(|(id, _)| id == stored.id);
    let seen: Vec<_> = players.accepted.iter().filter(is_its).collect();
    let clock = match stored.seconds {
        HASTY_SECONDS => "3 seconds".to_owned(),
        3600 => "1 hour".to_owned(),
        86_400 => "1 day".to_owned(),
        seconds => format!("{} minutes", seconds / 60),
    };
    let states_its_terms = |challenge: &&&Message| {
        let text = challenge.content.to_lowercase().replace('è', "e");
        text.contains(&format!("**{}**", stored.mode)) && text.contains(&format!(" {clock} for each move"))
    };
    let Some(first) = seen.first() else { return false };
    assert!(
        seen.iter().any(|seen| states_its_terms(&seen)),
        "nobody accepted the terms of {stored:?}: {seen:#?}"
    );
    !states_its_terms(&first)
}

/// No command started more games, or played more moves, than the times that it was typed.
pub fn check_commands_count_once(players: &Players, matches: &[StoredMatch]) {
    let rematches = matches.iter().filter(|stored| stored.rematch.as_deref() == Some("started")).count();
    assert!(matches.len() - rematches <= players.starts, "{matches:?}");
    let mut played = HashMap::new();
    for stored in matches {
        for ply in 0..stored.moves.len() {
            if let Some(player) =
                stored.players[ply % 2].filter(|&player| !players.clicked_move(player, stored, ply, 0))
            {
                *played.entry((player, stored.move_command(ply))).or_insert(0) += 1;
            }
        }
    }
    for ((player, command), times) in played {
        assert!(times <= players.times_typed(player, &command), "{command} was repeated in {matches:?}");
    }
}

/// Every board ever shown is a stage of its match, unless an undo came after it.
pub fn check_boards(stored: &StoredMatch, history: &[Message]) {
    let mut latest = HashMap::new();
    for board in history {
        let Some((_, progress)) = shown(board).filter(|(id, _)| *id == stored.id) else { continue };
        // No bot can call back what a killed one had sent, and nothing orders the edits of two.
        let went_back = latest.insert(board.id, progress) > Some(progress);
        assert!(
            !went_back || board.posthumous || board.in_overlap,
            "an older board replaced a newer in {stored:?}: {history:#?}"
        );
        let was_undone = matches!(progress, Progress::Playing(undos, _) if undos < stored.undos);
        if !was_undone && let Progress::Playing(_, ply) | Progress::Over(ply) = progress {
            assert_eq!(
                board.grid().to_uppercase(),
                grid_after(stored, ply),
                "a shown move was lost in {stored:?}"
            );
        }
        if board.is_over() {
            let winner =
                stored.winner.as_ref().map(|side| stored.players[usize::from(side == "o")].unwrap_or(BOT));
            assert_eq!(
                (progress, board.winner()),
                (stored.progress(), winner),
                "a second result in {stored:?}"
            );
        }
    }
}

/// Every offer that was shown is stored and closed, and only one that the opponent accepted took effect, once.
pub fn check_offers(players: &Players, stored: &StoredMatch, offers: &[StoredOffer], history: &[Message]) {
    let accept = |offer: &StoredOffer| format!("1:offer:{}:{}:accept", stored.id, offer.number);
    for button in history.iter().filter_map(|message| message.button("Accept")) {
        let is_ours = button.id.starts_with(&format!("1:offer:{}:", stored.id));
        assert!(!is_ours || offers.iter().any(|offer| accept(offer) == button.id), "{button:?} was lost");
    }
    let mut accepted = (0, 0);
    for offer in offers {
        assert_ne!(offer.state, "open", "{stored:?}");
        if offer.state == "accepted" {
            let opponent = stored.players[1 - offer.by].unwrap();
            let by_command = offer.kind == "draw" && players.times_typed(opponent, "/ttt draw") > 0;
            assert!(
                by_command || players.clicked(opponent, &accept(offer)),
                "nobody accepted {offer:?} in {stored:?}"
            );
            *if offer.kind == "draw" { &mut accepted.0 } else { &mut accepted.1 } += 1;
        }
    }
    if !stored.players.contains(&None) {
        assert_eq!(accepted, (u64::from(stored.is_agreed), stored.undos), "{offers:?} in {stored:?}");
    }
}

/// Whether a message is as it should be left: no keypad, placeholder or reminder, and no offer that
/// was taken up.
pub fn is_right(message: &Message, matches: &[StoredMatch]) -> bool {
    let Some((id, progress)) = shown(message) else {
        // The id of a follow-up is in its reply alone, and it cannot be asked for again.
        return if message.content.contains('⏰') {
            message.reply_was_lost
        } else {
            !message.content.is_empty() && message.buttons().all(|button| button.label == "My place")
        };
    };
    let Some(stored) = matches.iter().find(|stored| stored.id == id) else { return false };
    let offer_stands = message.content.contains("wants a rematch");
    progress == stored.progress() && !(offer_stands && stored.rematch.as_deref() == Some("started"))
}

fn grid_after(stored: &StoredMatch, ply: usize) -> String {
    let (width, height, marks_kept) = match stored.mode.as_str() {
        "vanish" => (3, 3, 6),
        "big" => (5, 5, ply),
        "ultimate" => (9, 9, ply),
        "gravity" => (7, 6, ply),
        _ => (3, 3, ply),
    };
    let (mut grid, mut last) = (vec!['.'; width * height], None);
    let moves = stored.moves[..ply].iter().map(String::as_bytes).zip(['X', 'O'].into_iter().cycle());
    for (cell, mark) in moves.skip(ply.saturating_sub(marks_kept)) {
        grid[*last.insert(usize::from(cell[1] - b'1') * width + usize::from(cell[0] - b'a'))] = mark;
    }
    if stored.mode == "ultimate" {
        fill_small_boards(&mut grid, last.filter(|_| ply < stored.moves.len() || stored.state != "line"));
    }
    grid.into_iter().collect()
}

/// A won board shows its winner's mark all over. A drawn one is closed, but for a `lit` move.
fn fill_small_boards(grid: &mut [char], lit: Option<usize>) {
    const LINES: [[usize; 3]; 8] =
        [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];
    for board in 0..9 {
        let cells: [usize; 9] =
            std::array::from_fn(|cell| board / 3 * 27 + board % 3 * 3 + cell / 3 * 9 + cell % 3);
        let marks = cells.map(|cell| grid[cell]);
        let winner = ['X', 'O']
            .into_iter()
            .find(|&mark| LINES.iter().any(|line| line.map(|cell| marks[cell]) == [mark; 3]));
        for cell in cells {
            let closed = (!marks.contains(&'.') && lit != Some(cell)).then_some('#');
            grid[cell] = winner.or(closed).unwrap_or(grid[cell]);
        }
    }
}
