//! Hands each request to its owner, and says where and in what language the answer goes.

use std::time::Duration;

use tokio::time::timeout;

use super::lobby::Pressed;
use super::{App, Result, game_list, records, seasons};
use crate::model::{
    Action, Answer, ArenaKey, Board, Caller, Command, DailyChange, Done, HelpPage, Key, Match, MatchId,
    Notice, OfferKind, Outcome, Placement, Play, Press, PuzzleKey, Refusal, Request, Review, SettingsChange,
    Stamp, Verdict,
};
use crate::store::{Claim, Session, StoreError};

/// Suggestions cannot be deferred, so they are given up before an interaction would be.
const SUGGESTION_TIME: Duration = Duration::from_millis(1200);

/// How far a request has come.
pub(crate) enum Progress {
    Answered(Answer),
    /// Whatever the person did is saved, but the answer takes more work: see [`App::finish`].
    Slow(Job),
    /// Another process has the request, and answers it.
    Claimed,
}

pub(crate) struct Job {
    work: Work,
    /// Known beforehand, so that a front end can promise the answer.
    pub placement: Placement,
    caller: Caller,
}

enum Work {
    ComputerMove(Box<Match>),
    Review { id: MatchId, play: Play, verdict: Verdict, ply: usize },
    Forget,
}

/// A request's outcome, or the work that will yield it.
enum Next {
    Show(Outcome),
    ShowThen(Outcome, Option<Box<Notice>>),
    Work(Work),
}

impl App {
    pub async fn handle(&self, request: Request) -> Progress {
        let claim = request.id.filter(|_| !request.only_reads()).map(Claim::new);
        let (db, Request { caller, action, .. }) = (self.store.session().under(claim.as_ref()), request);
        let clicked = if let Ok(Action::Press(Press::Match { id, .. } | Press::Offer { id, .. })) = action {
            Some(id)
        } else {
            None
        };
        let routed = match action {
            Ok(Action::Command(command)) => self.command(db, &caller, command).await,
            Ok(Action::Press(press)) => self.press(db, &caller, press).await,
            Ok(Action::Suggest(None)) => {
                Ok((Next::Show(Outcome::Suggestions(Vec::new())), Placement::Private))
            }
            Ok(Action::Suggest(Some(typed))) => {
                let cells = timeout(SUGGESTION_TIME, self.lobby.playing.suggest(db, &caller, &typed)).await;
                let cells = cells.ok().and_then(Result::ok).unwrap_or_default();
                Ok((Next::Show(Outcome::Suggestions(cells)), Placement::Private))
            }
            Err(refusal) => Err(refusal),
        };
        // A refusal is claimed too, or a process that lags could find it allowed and carry it out.
        if matches!(db.claim().await, Err(StoreError::Claimed)) {
            tracing::debug!("another process has handled an interaction");
            if let Some(id) = self.lobby.matches.uncache(&caller, clicked)
                && let Err(error) = self.store.note_contested(id).await
            {
                tracing::warn!("could not have match {id} drawn again: {error}");
            }
            return Progress::Claimed;
        }
        match routed {
            Ok((Next::Work(work), placement)) => Progress::Slow(Job { work, placement, caller }),
            // Discord would show this board to the caller alone, so it goes on the old message instead.
            Ok((Next::Show(Outcome::Board(board)), Placement::Post)) if !caller.can_post(&board.match_) => {
                self.lobby.matches.boards.announce(board.match_);
                Progress::Answered(self.answer(&caller, Outcome::Done(Done::Elsewhere), Placement::Private))
            }
            Ok((Next::Show(outcome), placement)) => {
                Progress::Answered(self.answer(&caller, outcome, placement))
            }
            Ok((Next::ShowThen(outcome, sequel), placement)) => {
                Progress::Answered(Answer { sequel, ..self.answer(&caller, outcome, placement) })
            }
            Err(refusal) => Progress::Answered(self.refuse(&caller, refusal)),
        }
    }

    pub async fn finish(&self, Job { work, placement, caller }: Job) -> Answer {
        let outcome = match work {
            Work::ComputerMove(match_) => {
                let match_ = self.lobby.computer.play(&self.store, *match_).await;
                Ok(Outcome::Board(Box::new(self.lobby.matches.boards.board(match_))))
            }
            Work::Review { id, play, verdict, ply } => {
                let marks = self.settings.marks(caller.place.guild);
                let judged = self.thinker.judge(play.game.clone(), ply).await;
                judged.map(|judgement| {
                    Outcome::Review(Box::new(Review { id, play, verdict, marks, ply, judgement }))
                })
            }
            Work::Forget => self.forget(caller.user).await.map(|()| Outcome::Done(Done::Forgotten)),
        };
        self.answer(&caller, outcome.unwrap_or_else(Outcome::Refused), placement)
    }

    pub fn refuse(&self, caller: &Caller, refusal: Refusal) -> Answer {
        self.answer(caller, Outcome::Refused(refusal), Placement::Private)
    }

    async fn command(&self, db: Session<'_>, caller: &Caller, command: Command) -> Result<(Next, Placement)> {
        let placement = command.likely_placement();
        if matches!(command, Command::Daily | Command::Settings(_)) {
            // These write in sessions of their own.
            db.claim().await?;
        }
        let shown = |board| Outcome::Board(Box::new(board));
        let outcome = match command {
            Command::Start(start) => shown(self.lobby.seating.start(db, caller, start).await?),
            Command::Move(typed) => shown(self.lobby.playing.typed_move(db, caller, &typed).await?),
            Command::Board => shown(self.lobby.playing.repost(db, caller).await?),
            Command::Draw => self.lobby.offers.make(db, caller, OfferKind::Draw).await?,
            Command::Undo => self.lobby.offers.make(db, caller, OfferKind::Undo).await?,
            Command::Hint => {
                let own = self.lobby.matches.own_game(db, caller).await?;
                Outcome::Hint(self.lobby.computer.hint(db, &own, caller.user).await?)
            }
            Command::Resign => {
                self.lobby.playing.resign(db, caller).await?.map_or(Outcome::Done(Done::Withdrawn), shown)
            }
            Command::Games => self.game_list(db, caller, 0).await?,
            Command::Arena { mode, minutes } => self.arenas.start(db, caller, mode, minutes).await?,
            Command::Daily => self.puzzles.open(&self.store, caller).await?,
            Command::Stats(player) => Outcome::Stats(records::stats(db, caller, player).await?),
            Command::Leaderboard { mode, season } => {
                Outcome::Leaderboard(records::leaderboard(db, caller, mode, season, 0).await?)
            }
            Command::Forget => Outcome::AskForget,
            Command::Help => Outcome::Help(HelpPage::Commands),
            Command::Exclude(player) => {
                Outcome::Done(self.settings.set_excluded(db, caller, player, true).await?)
            }
            Command::Include(player) => {
                Outcome::Done(self.settings.set_excluded(db, caller, player, false).await?)
            }
            Command::NewSeason => Outcome::AskNewSeason(db.current_season(caller.managed_server()?).await?),
            Command::Settings(change) => self.change_settings(caller, &change).await?,
        };
        Ok(match outcome {
            Outcome::Board(board) => (Next::board(*board), placement),
            Outcome::Done(_) => (Next::Show(outcome), Placement::Private),
            _ => (Next::Show(outcome), placement),
        })
    }

    async fn change_settings(&self, caller: &Caller, change: &SettingsChange) -> Result<Outcome> {
        if let Some(DailyChange::To(channel)) = change.daily {
            let language = self.settings.language_after(caller, change)?;
            self.daily_posts.check(&self.store, caller, channel, language).await?;
        }
        self.settings.change(self.store.session(), caller, change).await
    }

    async fn game_list(&self, db: Session<'_>, caller: &Caller, page: u32) -> Result<Outcome> {
        let deadline = |game: &Match| self.lobby.matches.boards.known_deadline(game);
        Ok(Outcome::Games(game_list::page(db, caller.user, page, deadline).await?))
    }

    async fn press(&self, db: Session<'_>, caller: &Caller, press: Press) -> Result<(Next, Placement)> {
        use Placement::{Post, Private, Rewrite};
        // A private message opens from the board, and its own buttons then rewrite it.
        let opens = matches!(press, Press::Match { key: Key::Resign | Key::Why, .. });
        let beside_board = if opens { Private } else { Rewrite };
        if matches!(press, Press::OpenPuzzle | Press::Puzzle { .. }) {
            // These write in sessions of their own.
            db.claim().await?;
        }
        Ok(match press {
            Press::Match { id, stamp, key } => match self.lobby.press(db, caller, id, stamp, key).await? {
                Pressed::Board(board) => (Next::board(board), Rewrite),
                Pressed::Rematch(board) => (Next::board(board), Post),
                Pressed::AskResign(ply) => {
                    let confirm = Press::Match { id, stamp: Stamp::at(ply), key: Key::ConfirmResign };
                    (
                        Next::Show(Outcome::AskResign { confirm, costs_the_game: ply >= Play::UNDER_WAY }),
                        beside_board,
                    )
                }
                Pressed::Hint(cell) => (Next::Show(Outcome::Hint(cell)), Private),
                Pressed::Resigned => (Next::Show(Outcome::Done(Done::Resigned)), Rewrite),
                Pressed::Review(play, verdict) => {
                    let ply = stamp.ply.min(play.game.moves().len());
                    (Next::Work(Work::Review { id, play, verdict, ply }), beside_board)
                }
            },
            Press::Offer { id, number, accepts } => {
                let (offer, board) = self.lobby.offers.answer(db, caller, id, number, accepts).await?;
                (Next::ShowThen(Outcome::Offer(Box::new(offer)), board.map(Box::new)), Rewrite)
            }
            Press::Arena(id, key) => {
                // These two are on private messages.
                let placement =
                    if matches!(key, ArenaKey::Leave | ArenaKey::ConfirmEnd) { Rewrite } else { Private };
                (Next::Show(self.arenas.press(db, caller, id, key).await?), placement)
            }
            Press::OpenPuzzle => (Next::Show(self.puzzles.open(&self.store, caller).await?), Private),
            Press::Puzzle { day, version, key } => (
                Next::Show(self.puzzles.press(&self.store, caller, day, version, key).await?),
                if key == PuzzleKey::Share { Post } else { Rewrite },
            ),
            Press::Page { mode, season, page } => (
                Next::Show(Outcome::Leaderboard(
                    records::leaderboard(db, caller, mode, season.map(i64::from), page).await?,
                )),
                Rewrite,
            ),
            Press::Games(page) => (Next::Show(self.game_list(db, caller, page).await?), Rewrite),
            Press::Help(page) => (Next::Show(Outcome::Help(page)), Rewrite),
            Press::EndSeason(season) => {
                let (post, content) = seasons::end(db, caller, season).await?;
                let announcement = content.map(|content| Box::new(self.settings.notice_of(post, content)));
                (Next::ShowThen(Outcome::Done(Done::NewSeason(season + 1)), announcement), Rewrite)
            }
            Press::Forget => (Next::Work(Work::Forget), Rewrite),
            Press::Dismiss => (Next::Show(Outcome::Done(Done::Nothing)), Rewrite),
        })
    }

    fn answer(&self, caller: &Caller, outcome: Outcome, placement: Placement) -> Answer {
        let suggested = match &outcome {
            Outcome::Board(board) => &board.match_.locale,
            Outcome::Offer(offer) => &offer.match_.locale,
            // Turning its page rewrites a public message.
            Outcome::Leaderboard(_) => caller.public_locale(),
            _ if placement == Placement::Post => caller.public_locale(),
            _ => &caller.locale,
        };
        Answer {
            locale: self.settings.language(caller.place.guild, suggested),
            outcome,
            placement,
            sequel: None,
        }
    }
}

impl Next {
    /// A board is not shown while the computer owes a move: both moves go out together.
    fn board(board: Board) -> Self {
        if board.match_.computer_to_move().is_some() {
            Self::Work(Work::ComputerMove(Box::new(board.match_)))
        } else {
            Self::Show(Outcome::Board(Box::new(board)))
        }
    }
}
