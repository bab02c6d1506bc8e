//! `ttt-bot play`: the same lobby and view, with two people at one keyboard.

mod ids;
mod input;
mod screen;

use std::io::{self, Write};
use std::sync::Arc;

use anyhow::Result;
use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;
use tokio::time::Instant;

use self::ids::{COMPUTER, PLACE, PLAYERS};
use self::screen::Screen;
use crate::app::{App, HostSettings, Progress, start_upkeep};
use crate::base::{Hearing, Named, Shards, Tasks, UserId};
use crate::model::{
    Action, Arrival, Audience, Board, Caller, Command, HelpPage, Key, KeypadKey, Match, News, Notice,
    Outcome, Press, PuzzleBoard, PuzzleKey, Refusal, Rematch, Request, Stage, Stamp, read_move,
};
use crate::store::{Location, Store};
use crate::view::{Button, Reply, View};

pub(crate) async fn play(host: HostSettings) -> Result<()> {
    let locale = host.language.clone().unwrap_or_default();
    let (app, mut notices) = App::new(Store::open(&Location::Memory).await?, host);
    app.restore(Shards::all(1)).await?;
    let mut tasks = Tasks::default();
    tasks.repeat("the time", Hearing::REPORT_EVERY, &app, async |app| {
        app.report_hearing(0, Hearing::Until(Instant::now()));
    });
    start_upkeep(&app, &mut tasks);
    writeln!(io::stdout(), "{}\n", Screen::new(&locale).welcome())?;

    let mut terminal =
        Terminal { app, match_: None, puzzle: None, board_buttons: Vec::new(), other_buttons: Vec::new() };
    let mut editor = DefaultEditor::new()?;
    loop {
        let mut typing = tokio::task::spawn_blocking(move || (editor.readline("> "), editor));
        let line;
        (line, editor) = loop {
            tokio::select! {
                biased;
                Some(notice) = notices.recv() => terminal.notice(notice)?,
                error = tasks.failure() => return Err(error),
                typed = &mut typing => break typed?,
            }
        };
        match line {
            Ok(line) if input::is_quit(&line) => return Ok(()),
            Ok(line) if line.trim().is_empty() => {}
            Ok(line) => {
                editor.add_history_entry(&line)?;
                terminal.enter(&line).await?;
            }
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => return Ok(()),
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                terminal.act(PLAYERS[0], Err(Refusal::UnknownCommand)).await?;
            }
            Err(error) => return Err(error.into()),
        }
    }
}

/// The keyboard, and what is on the screen above it.
struct Terminal {
    app: Arc<App>,
    match_: Option<Match>,
    /// While it is further down the screen than the board, typed cells are for it.
    puzzle: Option<PuzzleBoard>,
    board_buttons: Vec<Button>,
    /// Those of the last reply, if that was not the board. Help and refusals leave them in place.
    other_buttons: Vec<Button>,
}

impl Terminal {
    async fn enter(&mut self, line: &str) -> io::Result<()> {
        let live = self.match_.as_ref().and_then(Match::live);
        let buttons: Vec<_> = self.other_buttons.iter().chain(&self.board_buttons).collect();
        let action = input::read(line, &buttons, live.is_some() || self.puzzle.is_some());
        let action = match (action, &self.puzzle) {
            (Ok(Action::Command(Command::Move(typed))), Some(puzzle)) => puzzle_move(puzzle, &typed),
            (action, _) => action,
        };
        // The puzzle is the first player's, whoever is to move in a game.
        let is_puzzle = matches!(
            action,
            Ok(Action::Command(Command::Daily) | Action::Press(Press::OpenPuzzle | Press::Puzzle { .. }))
        );
        // A line comes from whoever is to move, but an undo from whoever just has.
        let is_undo = action == Ok(Action::Command(Command::Undo));
        let typist = live.filter(|_| !is_puzzle).and_then(|play| {
            let turn = play.game.turn();
            play.players[if is_undo { turn.other() } else { turn }].person()
        });
        self.act(typist.unwrap_or(PLAYERS[0]), action).await
    }

    async fn act(&mut self, mut user: UserId, mut action: Result<Action, Refusal>) -> io::Result<()> {
        loop {
            let caller = Caller {
                user,
                locale: String::new(),
                manages_server: true,
                place: PLACE,
                // An arena needs more than one keyboard, and a daily post more than one sitting.
                bot_can_post: false,
                server_locale: None,
                audience: Audience::Channel,
            };
            let answer = match self.app.handle(Request { id: None, caller, action }).await {
                Progress::Answered(answer) => answer,
                Progress::Claimed => return Ok(()),
                Progress::Slow(job) => self.app.finish(job).await,
            };
            let consent = match answer.outcome {
                Outcome::Board(board) => match awaited_consent(&board.match_) {
                    Some(key) => Press::Match { id: board.match_.id, stamp: Stamp::default(), key },
                    None => return self.show(*board, &answer.locale),
                },
                Outcome::Offer(offer) if offer.concerns().is_some() => {
                    Press::Offer { id: offer.match_.id, number: offer.offer.number, accepts: true }
                }
                other => {
                    self.reply(&other, &answer.locale)?;
                    return answer.sequel.map_or(Ok(()), |sequel| self.notice(*sequel));
                }
            };
            // The other person is at the same keyboard, so their yes goes without saying.
            user = if user == PLAYERS[0] { PLAYERS[1] } else { PLAYERS[0] };
            action = Ok(Action::Press(consent));
        }
    }

    fn reply(&mut self, outcome: &Outcome, locale: &str) -> io::Result<()> {
        let view = View::new(locale, COMPUTER);
        let mut reply = view.outcome(outcome);
        match outcome {
            // A terminal scrolls, so it has all the pages at once.
            Outcome::Help(_) => {
                let pages: Vec<_> =
                    HelpPage::ALL.iter().map(|&page| view.outcome(&Outcome::Help(page)).content).collect();
                reply = Reply {
                    content: pages.join("\n\n") + &Screen::new(locale).options(),
                    ..Reply::default()
                };
            }
            Outcome::Refused(_) => {}
            _ => self.other_buttons = reply.rows.concat(),
        }
        if let Outcome::Puzzle(puzzle) = outcome {
            self.puzzle = Some(*puzzle.clone());
        }
        print(locale, &reply)
    }

    fn notice(&mut self, Notice { news, locale }: Notice) -> io::Result<()> {
        match news {
            // A finished game that a newer one has replaced is far up the screen.
            News::Board(board) if self.match_.as_ref().is_some_and(|match_| match_.id != board.match_.id) => {
                Ok(())
            }
            News::Board(board) => self.show(board, &locale),
            // It was answered as soon as it was made.
            News::Offer(_) => Ok(()),
            News::Post(post, content) => print(&locale, &View::new(&locale, COMPUTER).post(&post, &content)),
            News::Reminder(board, _) => print(&locale, &View::new(&locale, COMPUTER).reminder(&board)),
        }
    }

    fn show(&mut self, board: Board, locale: &str) -> io::Result<()> {
        let reply = View::new(locale, COMPUTER).board(&board);
        print(locale, &reply)?;
        self.app.note_arrival(&board.match_, Arrival::Shown);
        self.puzzle = None;
        (self.match_, self.board_buttons, self.other_buttons) =
            (Some(board.match_), reply.rows.concat(), Vec::new());
        Ok(())
    }
}

/// After a wrong move or the end, a cell only shows the puzzle again.
fn puzzle_move(PuzzleBoard { puzzle, attempt, .. }: &PuzzleBoard, typed: &str) -> Result<Action, Refusal> {
    let key = PuzzleKey::Keypad(KeypadKey::Cell(read_move(&attempt.game, typed)?));
    Ok(Action::Press(Press::Puzzle { day: puzzle.day, version: attempt.version, key }))
}

fn awaited_consent(match_: &Match) -> Option<Key> {
    match &match_.stage {
        Stage::Challenge(_) => Some(Key::Accept),
        Stage::Over(_, ending) if matches!(ending.rematch, Rematch::OfferedBy(_)) => Some(Key::Rematch),
        _ => None,
    }
}

fn print(locale: &str, reply: &Reply) -> io::Result<()> {
    writeln!(io::stdout(), "{}\n", Screen::new(locale).draw(reply))
}
