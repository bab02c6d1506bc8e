//! Carries out each action, and chooses the answer to it.

use super::actions::Action;
use super::buttons::{Key, Press};
use super::changes::Matches;
use super::screens::Board;
use super::state::{Address, Match, OfferKind, Play, Stamp, Venue};
use super::tournaments::{Focus, Handled};
use super::{game_list, rules, screens, suggestions};
use crate::request::{Answer, Caller, Result, Shown};
use crate::screen::{KeypadKey, Reply};
use crate::store::Session;

impl Matches {
    pub async fn handle(&self, db: Session<'_>, caller: &Caller, action: Action) -> Result<Handled> {
        match action {
            Action::Start(start) => Ok(self.post(db, caller, self.start(db, caller, start).await?).await),
            Action::Order(order) => self.obey(db, caller, &order).await,
            Action::OrderFor(id, order) => {
                let game = self.read(db, Address::new(caller.place, id)).await?;
                self.carry_out(db, caller, &game, None, &order).await
            }
            Action::SuggestCells(typed) => {
                Ok(Shown::Suggestions(suggestions::cells(db, caller, &typed).await).into())
            }
            Action::SuggestRules(typed) => {
                let words = self.settings.words_for(caller);
                Ok(Shown::Suggestions(suggestions::rules(db, caller, words, &typed).await).into())
            }
            Action::Games => self.list_games(db, caller, 0).await,
            Action::Press(Press::Games(page)) => self.list_games(db, caller, page).await,
            Action::Press(Press::Review { id, number, key }) => {
                self.review(db, caller, id, number, key).await
            }
            Action::Press(Press::Which { id, stamp, order }) => {
                self.obey_in(db, caller, Address::new(caller.place, id), stamp, &order).await
            }
            Action::Press(Press::Offer { id, number, key }) => {
                self.answer_offer(db, caller, id, number, key == Key::Accept).await
            }
            Action::Press(Press::Board { id, stamp, key }) => {
                self.press(db, caller, Address::new(caller.place, id), stamp, key).await
            }
        }
    }

    async fn press(
        &self,
        db: Session<'_>,
        caller: &Caller,
        at: Address,
        stamp: Stamp,
        key: Key,
    ) -> Result<Handled> {
        let user = caller.user;
        let current = match key {
            Key::PlayComputer | Key::PlayComputerAt(_) if self.settings.is_quiet(at.guild) => {
                return self.play_computer_privately(db, caller, at, key.level().unwrap_or_default()).await;
            }
            Key::Accept
            | Key::Decline
            | Key::PlayComputer
            | Key::PlayComputerAt(_)
            | Key::SetMode(_)
            | Key::SetClock(_) => return self.answer_challenge(db, user, at, stamp, key).await,
            Key::Keypad(KeypadKey::Cell(cell)) => {
                let rule =
                    |play: &Play| rules::check_turn(play, user).and_then(|()| rules::play_cell(play, cell));
                self.click(db, at, user, stamp, rule).await?
            }
            Key::Undo => self.click(db, at, user, stamp, |play| rules::undo_at_once(play, user)).await?,
            Key::Keypad(KeypadKey::Zoom(_)) | Key::Hint | Key::Draw | Key::Resign => {
                let current = self.change(db, at, |now| rules::outdated(now, user)).await?;
                match (current.live_at(stamp), key) {
                    (None, _) => current,
                    (Some(play), Key::Keypad(KeypadKey::Zoom(zoom))) => {
                        rules::check_turn(play, user)?;
                        return Ok(self.show(db, Board { zoom, ..self.boards.seen_by(user, current) }).await);
                    }
                    (Some(_), Key::Hint) => {
                        return self.answer_with_hint(db, caller, &current).await;
                    }
                    (Some(_), Key::Draw) => return self.offer(db, caller, &current, OfferKind::Draw).await,
                    (Some(_), _) => return Ok(self.ask_resign(caller, current, Answer::aside)),
                }
            }
            Key::ConfirmResign => match self.confirm_resign(db, at, user, stamp.ply).await? {
                goes_on if goes_on.is_open() => return Ok(self.ask_resign(caller, goes_on, Answer::from)),
                ended if !ended.is_public() => ended,
                ended => {
                    self.boards.presence.note(user, &ended);
                    self.boards.announce(ended);
                    return Ok(Reply::saying(self.settings.words_for(caller), "done-resigned").into());
                }
            },
            Key::Rematch | Key::RematchIn(_) | Key::RematchAt(_) => {
                return self.rematch(db, caller, at, key).await;
            }
            Key::How => {
                let mode = self.read(db, at).await?.mode();
                return Ok(screens::how_to_play(self.settings.words_for(caller), mode).into());
            }
            Key::Why => return self.open_review(db, caller, at.id).await,
        };
        Ok(self.show(db, self.boards.board_for(user, current)).await)
    }

    fn ask_resign(&self, caller: &Caller, game: Match, place: fn(Reply) -> Answer) -> Handled {
        if game.terms.venue == Venue::Seats {
            return Handled::OnPrivateBoards(Box::new(game), Focus::Resigning);
        }
        place(screens::ask_resign(self.settings.words_for(caller), &game)).into()
    }

    pub(super) async fn answer_with_hint(
        &self,
        db: Session<'_>,
        caller: &Caller,
        game: &Match,
    ) -> Result<Handled> {
        let cell = self.hint(db, game, caller.user).await?;
        Ok(Answer::aside(screens::hint(self.settings.words_for(caller), cell)).into())
    }

    async fn list_games(&self, db: Session<'_>, caller: &Caller, page: u32) -> Result<Handled> {
        let list = game_list::page(db, caller.user, page, |game| self.clocks.deadline(game)).await?;
        Ok(screens::game_list(self.boards.view(self.settings.words_for(caller)), &list).into())
    }
}
