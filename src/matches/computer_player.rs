//! The computer's side of a game.

use std::time::Duration;

use tokio::time::timeout;

use super::changes::Matches;
use super::rules;
use super::state::{Address, Match, OfferKind};
use crate::base::UserId;
use crate::computer;
use crate::computer::{Effort, Lane, Level};
use crate::game::{Cell, Finish, Game, Kind, Mode};
use crate::request::{Refusal, Result};
use crate::store::Session;

/// A challenge waits no longer than this to say whether its game is fair, so that it is never deferred for that.
const LONGEST_WAIT_FOR_A_PROOF: Duration = Duration::from_secs(1);

impl Matches {
    /// Plays the computer's move if it still owes one. Should that fail, the match comes back as it was,
    /// and its alarm tries again.
    pub(super) async fn play_for_computer(&self, asked: Match) -> Match {
        let at = Address::of(&asked);
        let _search = self.searches.lock(asked.id).await;
        let attempt = async {
            let mut cell = None;
            if let (Some(play), Some(level)) = (asked.live(), asked.computer_to_move())
                && self.open.get(at).is_some_and(|cached| cached.turn == asked.turn)
            {
                let lane =
                    if level == Level::Expert { &self.thinker.deep_moves } else { &self.thinker.quick_moves };
                let opponent = play.players[play.game.turn().other()].person();
                cell = Some(choose(lane, opponent, play.game.clone(), level).await?);
            }
            let rule = |now: &Match| match (now.live(), cell) {
                (Some(play), Some(cell)) if now.turn == asked.turn => rules::play_cell(play, cell).map(Some),
                _ => Ok(None),
            };
            self.change(self.store.session(), at, rule).await
        };
        attempt.await.unwrap_or(asked)
    }

    /// The computer accepts a draw unless it stands better. The match comes back drawn, or else still open.
    pub(super) async fn consider_draw(&self, db: Session<'_>, at: Address, user: UserId) -> Result<Match> {
        let asked = self.read(db, at).await?;
        let play = asked.live().ok_or(Refusal::GAME_OVER)?;
        rules::check_turn(play, user)?;
        let by = play.game.turn();
        rules::check_may_offer(play, by, OfferKind::Draw)?;
        let game = play.game.clone();
        // The game is judged for the side to move, which is the person.
        let declines = self.thinker.advice.run(user, move |time| computer::stands_worse(&game, time)).await?;
        let rule = |now: &Match| match now.live_at(play.stamp()) {
            Some(play) if declines => Ok(Some(rules::decline_offer(play, by))),
            Some(play) => rules::grant(play, by, OfferKind::Draw).map(Some),
            None => Err(Refusal::new("position-changed")),
        };
        self.change(db, at, rule).await
    }

    /// The game is stored as assisted before the search, so that no crash leaves a hint unrecorded.
    pub(super) async fn hint(&self, db: Session<'_>, asked: &Match, user: UserId) -> Result<Cell> {
        let rule = |now: &Match| rules::take_hint(now.live().ok_or(Refusal::GAME_OVER)?, user);
        let hinted = self.change(db, Address::of(asked), rule).await?;
        let game = hinted.live().ok_or(Refusal::GAME_OVER)?.game.clone();
        // The board is redrawn to say that the game is assisted. On a free choice in `ultimate` it is not,
        // since that would close the keypad of a small board that the player has picked.
        let is_free_choice = matches!(game.kind(), Kind::Ultimate(_)) && game.board_in_play().is_none();
        if !is_free_choice && asked.live().is_some_and(|play| !play.is_assisted()) {
            self.boards.announce(hinted);
        }
        choose(&self.thinker.advice, Some(user), game, Level::Expert).await
    }

    /// How a game of one's own ends with best play, if that can be proved quickly.
    pub(super) async fn best_play(&self, user: UserId, mode: Mode) -> Option<Finish> {
        mode.custom()?;
        let search = self.thinker.advice.run(user, move |time| computer::best_play(&Game::new(mode), time));
        timeout(LONGEST_WAIT_FOR_A_PROOF, search).await.ok()?.ok()?
    }

    /// Whether a line of legal play is found by which the side that is not to move would win.
    pub(super) async fn opponent_could_win(&self, game: &Game) -> Result<bool> {
        let search = |game: &Game, effort| computer::could_win(game, &[game.turn().other()], effort);
        // Nearly every time-out is settled here, and need not queue behind the computer's moves.
        if let Some(answer) = search(game, Effort::Quick) {
            return Ok(answer);
        }
        let game = game.clone();
        Ok(self.thinker.deep_moves.run(None, move |_| search(&game, Effort::Thorough) == Some(true)).await?)
    }
}

async fn choose(lane: &Lane, person: Option<UserId>, game: Game, level: Level) -> Result<Cell> {
    let search = move |time| computer::choose(&game, level, time, fastrand::u64(..));
    lane.run(person, search).await?.ok_or(Refusal::GAME_OVER)
}
