//! The answers that several actions have in common.

use super::changes::Matches;
use super::screens::Board;
use super::state::Venue;
use super::tournaments::{Focus, Handled};
use crate::request::{Answer, Caller};
use crate::screen::Reply;
use crate::store::Session;

impl Matches {
    /// Answers a command with a new board.
    pub(super) async fn post(&self, db: Session<'_>, caller: &Caller, board: Board) -> Handled {
        if board.match_.can_be_posted_for(caller) {
            return self.show(db, board).await;
        }
        // A new board would be for the caller alone, or where they may not write, so the old message is edited instead.
        self.boards.announce(self.after_computer(db, board).await.match_);
        self.remark(caller, "done-elsewhere")
    }

    pub(super) async fn show(&self, db: Session<'_>, board: Board) -> Handled {
        if board.match_.terms.venue == Venue::Seats {
            return Handled::OnPrivateBoards(Box::new(board.match_), Focus::Keypad(board.zoom));
        }
        self.boards.update(self.after_computer(db, board).await).into()
    }

    /// Answers a click with the first board of another game, which must not replace the clicked message.
    pub(super) async fn show_anew(&self, db: Session<'_>, board: Board) -> Handled {
        Answer::from(self.boards.update(self.after_computer(db, board).await)).in_a_new_message().into()
    }

    /// If it is the computer's move, that is played first, so that both moves go out in one answer.
    async fn after_computer(&self, db: Session<'_>, board: Board) -> Board {
        if board.match_.computer_to_move().is_some() && !db.is_claimed_elsewhere().await {
            let played = Box::pin(self.play_for_computer(board.match_)).await;
            played.people().into_iter().flatten().for_each(|user| self.boards.presence.note(user, &played));
            return self.boards.board(played);
        }
        board
    }

    pub(super) fn remark(&self, caller: &Caller, key: &str) -> Handled {
        Answer::aside(Reply::saying(self.settings.words_for(caller), key)).into()
    }
}
