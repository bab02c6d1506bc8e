//! Challenges and games, channel by channel.
//!
//! [`Matches`] makes every change. The others decide which change a request or a clock calls for.

mod address;
mod alarms;
mod boards;
mod clocks;
mod computer_player;
mod matches;
mod offers;
mod open_matches;
mod playing;
mod rules;
mod seating;

use std::sync::Arc;

pub(super) use self::address::Address;
use self::alarms::Alarms;
use self::clocks::Clocks;
use self::computer_player::ComputerPlayer;
use self::matches::Matches;
use self::offers::Offers;
use self::playing::Playing;
use self::seating::{Asked, Seating};
use super::Result;
use super::notices::Notices;
use super::settings::ServerSettings;
use super::thinker::Thinker;
use crate::game::Cell;
use crate::model::{Board, Caller, Key, KeypadKey, Match, MatchId, Play, Refusal, Stage, Stamp, Verdict};
use crate::store::Session;

#[derive(Debug)]
pub(super) struct Lobby {
    pub matches: Arc<Matches>,
    pub clocks: Arc<Clocks>,
    pub seating: Seating,
    pub playing: Playing,
    pub offers: Offers,
    pub computer: Arc<ComputerPlayer>,
    pub alarms: Alarms,
}

/// What a button on a match led to.
pub(super) enum Pressed {
    Board(Board),
    /// The new game.
    Rematch(Board),
    /// With the number of moves played.
    AskResign(usize),
    Resigned,
    Hint(Cell),
    Review(Play, Verdict),
}

impl Lobby {
    pub fn new(settings: Arc<ServerSettings>, thinker: Arc<Thinker>, notices: Notices) -> Self {
        let clocks = Arc::new(Clocks::default());
        let matches = Arc::new(Matches::new(Arc::clone(&clocks), Arc::clone(&settings), notices));
        let computer = Arc::new(ComputerPlayer::new(Arc::clone(&matches), Arc::clone(&thinker)));
        Self {
            seating: Seating::new(Arc::clone(&matches), settings),
            playing: Playing::new(Arc::clone(&matches)),
            offers: Offers { matches: Arc::clone(&matches), computer: Arc::clone(&computer) },
            alarms: Alarms {
                matches: Arc::clone(&matches),
                clocks: Arc::clone(&clocks),
                computer: Arc::clone(&computer),
                thinker,
            },
            clocks,
            computer,
            matches,
        }
    }

    pub async fn press(
        &self,
        db: Session<'_>,
        caller: &Caller,
        id: MatchId,
        stamp: Stamp,
        key: Key,
    ) -> Result<Pressed> {
        let (at, user) = (Address::new(caller.place, id), caller.user);
        let current = match key {
            Key::Accept => self.seating.answer_challenge(db, user, at, rules::accept).await?,
            Key::Decline => self.seating.answer_challenge(db, user, at, rules::decline).await?,
            Key::PlayComputer => self.seating.answer_challenge(db, user, at, rules::play_computer).await?,
            Key::Keypad(KeypadKey::Cell(cell)) => {
                let rule =
                    |play: &Play| rules::check_turn(play, user).and_then(|()| rules::play_cell(play, cell));
                self.playing.click(db, at, user, stamp, rule).await?
            }
            Key::Undo => {
                self.playing
                    .click(db, at, user, stamp, |play| rules::assistance::undo_at_once(play, user))
                    .await?
            }
            Key::Keypad(KeypadKey::Zoom(_)) | Key::Hint | Key::Resign => {
                let current = self.matches.change(db, at, |now| rules::outdated(now, user)).await?;
                match (current.live_at(stamp), key) {
                    (None, _) => current,
                    (Some(play), Key::Keypad(KeypadKey::Zoom(zoom))) => {
                        rules::check_turn(play, user)?;
                        return Ok(Pressed::Board(Board { zoom, ..self.matches.boards.board(current) }));
                    }
                    (Some(_), Key::Hint) => {
                        return Ok(Pressed::Hint(self.computer.hint(db, &current, user).await?));
                    }
                    (Some(_), _) => return Ok(Pressed::AskResign(stamp.ply)),
                }
            }
            Key::ConfirmResign => {
                let ask_again = self.playing.confirm_resign(db, at, user, stamp.ply).await?;
                return Ok(ask_again.map_or(Pressed::Resigned, Pressed::AskResign));
            }
            Key::Rematch => {
                return Ok(match self.seating.rematch(db, caller, at).await? {
                    Asked::Offered(finished) => Pressed::Board(self.matches.boards.board(finished)),
                    Asked::Started(new) => Pressed::Rematch(self.matches.boards.board_for(user, new)),
                });
            }
            Key::Why | Key::Review(_) => {
                // Its players can also open it from `/ttt games`, anywhere.
                let may_see = |stored: &Match| {
                    stored.place.channel == at.channel || stored.people().contains(&Some(user))
                };
                return match db.load(id).await?.filter(may_see).ok_or(Refusal::GameGone)?.stage {
                    Stage::Over(play, ending) => Ok(Pressed::Review(play, ending.verdict)),
                    _ => Err(Refusal::UnknownButton),
                };
            }
        };
        Ok(Pressed::Board(self.matches.boards.board_for(user, current)))
    }
}
