//! Two people at one keyboard: whose line it is, and which buttons are within reach.

use std::collections::HashSet;
use std::io::{self, Write};
use std::sync::Arc;

use super::ids::{PLACE, PLAYERS};
use super::input;
use super::input::Line;
use super::screen::Screen;
use crate::app::{Action, App, Request, all_help_pages};
use crate::base::UserId;
use crate::messages::{Arrival, MessageKey, Notice, Update};
use crate::request::{Audience, Caller, Manages, Refusal, Result, Shown, Typist, read_move};
use crate::screen::{Button, KeypadKey, Prompt, Reply};

pub(super) struct Keyboard {
    app: Arc<App>,
    /// The last message that the bot keeps up to date and that has buttons.
    board: Option<(MessageKey, Reply)>,
    /// Every such message so far.
    seen: HashSet<MessageKey>,
    /// The buttons of the last reply since the board, and whom that was for. Help and refusals leave them in place.
    reply: (Vec<Button>, UserId),
    /// A position that is further down the screen than the board, so that typed cells are for it.
    position: Option<Prompt>,
}

impl Keyboard {
    pub fn new(app: Arc<App>) -> Self {
        Self { app, board: None, seen: HashSet::new(), reply: (Vec::new(), PLAYERS[0]), position: None }
    }

    pub fn screen(&self) -> Screen {
        Screen(self.app.words_for(&caller(PLAYERS[0])))
    }

    pub async fn enter(&mut self, line: &str) -> io::Result<()> {
        let board = self.board.as_ref().map(|(_, board)| board);
        let turn = match board.and_then(|board| board.prompt.as_ref()) {
            Some(&Prompt::Move { mover, waiting }) => Some([mover, waiting]),
            _ => None,
        };
        // Either of the two may be the one who is playing the computer.
        let named = board.map(Reply::named).unwrap_or_default();
        let usual = PLAYERS.into_iter().find(|player| named.contains(player)).unwrap_or(PLAYERS[0]);
        let [mover, waiting] = turn.unwrap_or_default().map(|player| player.unwrap_or(usual));
        let buttons = [self.reply.0.clone(), board.map(Reply::all_buttons).unwrap_or_default()].concat();
        let (user, action) = match input::read(line, &buttons, turn.is_some() || self.position.is_some()) {
            Ok(Line::Help) => {
                return self.print(&Reply {
                    content: all_help_pages(self.screen().0) + &self.screen().options(),
                    ..Reply::default()
                });
            }
            Ok(Line::Button(id)) if self.reply.0.iter().any(|button| button.id == id) => {
                (self.reply.1, Action::of_button(&id))
            }
            Ok(Line::Button(id)) => (mover, Action::of_button(&id)),
            Ok(Line::Cell(typed)) => match &self.position {
                Some(Prompt::Cell { game, id }) => (
                    PLAYERS[0],
                    read_move(game, &typed).and_then(|cell| Action::of_button(&id(KeypadKey::Cell(cell)))),
                ),
                _ => (mover, input::move_command(&typed)),
            },
            Ok(Line::Command(action, Typist::PlayerToMove)) => (mover, Ok(action)),
            Ok(Line::Command(action, Typist::PlayerWhoMoved)) => (waiting, Ok(action)),
            Ok(Line::Command(action, Typist::FirstPlayer)) => (PLAYERS[0], Ok(action)),
            Err(refusal) => return self.refuse(&refusal),
        };
        let action = match self.board.as_ref().filter(|_| turn.is_some()) {
            Some(&(key, _)) => action.map(|action| action.aimed_at(key)),
            None => action,
        };
        self.act(user, action).await
    }

    pub fn refuse(&self, refusal: &Refusal) -> io::Result<()> {
        self.print(&refusal.explain(self.screen().0))
    }

    pub fn notice(&mut self, notice: Notice) -> io::Result<()> {
        let is_far_up =
            |key| self.seen.contains(key) && self.board.as_ref().is_none_or(|(board, _)| board != key);
        match notice {
            Notice::Update(update) if is_far_up(&update.message.key) => Ok(()),
            Notice::Update(update) => self.show(&update),
            Notice::Reminder(update, _) => self.print(&(update.draw)()),
            Notice::Replaced(_) => Ok(()),
        }
    }

    async fn act(&mut self, mut user: UserId, mut action: Result<Action>) -> io::Result<()> {
        loop {
            let request = Request { caller: caller(user), action };
            let answer = match self.app.handle(request, None).await {
                Some(Ok(answer)) => answer,
                Some(Err(refusal)) => return self.refuse(&refusal),
                None => return Ok(()),
            };
            match answer.shown {
                Shown::Update(update) => {
                    // The other person is at the same keyboard, so their yes goes without saying.
                    if let Some(Prompt::Consent(id)) = (update.draw)().prompt {
                        (user, action) = (
                            if user == PLAYERS[0] { PLAYERS[1] } else { PLAYERS[0] },
                            Action::of_button(&id),
                        );
                        continue;
                    }
                    self.show(&update)?;
                }
                Shown::Reply(reply) => {
                    self.print(&reply)?;
                    self.reply = (reply.all_buttons(), user);
                    self.position = reply.prompt.or(self.position.take());
                }
                Shown::Suggestions(_) => {}
            }
            return answer.sequel.map_or(Ok(()), |sequel| self.show(&sequel));
        }
    }

    fn show(&mut self, update: &Update) -> io::Result<()> {
        let reply = (update.draw)();
        self.print(&reply)?;
        (update.on_arrival)(Arrival::Edited);
        self.seen.insert(update.message.key);
        if !reply.rows.is_empty() {
            (self.board, self.position) = (Some((update.message.key, reply)), None);
            self.reply.0.clear();
        }
        Ok(())
    }

    fn print(&self, reply: &Reply) -> io::Result<()> {
        writeln!(io::stdout(), "{}\n", self.screen().draw(reply))
    }
}

fn caller(user: UserId) -> Caller {
    Caller {
        user,
        locale: String::new(),
        manages: Manages::Server,
        place: PLACE,
        is_read_only: false,
        // This refuses arenas and daily posts, which need more people or more days than one sitting has.
        bot_can_post: false,
        server_locale: None,
        audience: Audience::Channel,
    }
}
