//! A practice puzzle's private board.

use super::Practice;
use crate::game::SmallBoard;
use crate::puzzle::board::{Board, prompting};
use crate::puzzle::buttons::Press;
use crate::puzzle::task::TryState;
use crate::screen::{Button, Marks, Page, Reply, Style, Words, facts, say};

pub(super) fn board(words: Words, practice: &Practice, zoom: Option<SmallBoard>, marks: &Marks) -> Reply {
    let Practice { stamp, wish, ref puzzle, ref latest, .. } = *practice;
    let id = move |key| Press::Practice { stamp, key }.to_string();
    let draw = |marks: &Marks| {
        let (mut page, board) = (Page::new(words), Board::new(words, puzzle, marks));
        page.small_print(&facts([
            format!("🧩 {}", words.get("practice-title")),
            words.of("mode", puzzle.start.mode()),
            say!(words, "puzzle-win-in", count = puzzle.win_in),
        ]));
        match latest.state {
            TryState::Playing => return board.playing(page, &latest.game, zoom, &id),
            TryState::Refuted => {
                page.line(&board.refutation(&latest.game));
                board.solution(&mut page);
            }
            TryState::Solved => {
                page.line(&board.solved());
                board.win(&mut page, &latest.game);
            }
        }
        let next =
            Button::new(Press::Next(wish)).label(words.get("button-next-puzzle")).style(Style::Success);
        page.reply(vec![vec![next]])
    };
    prompting(Reply::with_marks(marks, draw), &latest.game, id)
}
