//! Turns an outcome into a reply: text, buttons, and whom to ping.

#![warn(clippy::wildcard_enum_match_arm)]

mod arena;
mod board;
mod button;
pub(crate) mod button_id;
mod challenge;
mod evidence;
mod game_list;
mod grid;
mod help;
mod keypad;
pub(crate) mod limits;
mod offer;
mod page;
mod players;
mod position;
mod puzzle;
mod records;
mod refusal;
mod reply;
mod result;
mod review;
mod scene;
mod settings;
mod symbols;
mod words;

pub(crate) use self::button::{Button, Style};
use self::page::{Page, link, mention, relative_time};
use self::players::Players;
use self::reply::Fallback;
pub(crate) use self::reply::Reply;
pub(crate) use self::words::{Words, say};
use crate::base::UserId;
use crate::model::{
    ArenaKey, Board, Done, LONG_CLOCK, Marks, OfferMessage, Outcome, Post, PostContent, Press, Refusal, Stage,
};

/// Draws screens in one language.
#[derive(Clone, Copy)]
pub(crate) struct View {
    words: Words,
    /// Who stands for the computer.
    bot: UserId,
}

impl View {
    pub fn new(locale: &str, bot: UserId) -> Self {
        Self { words: Words::for_locale(locale), bot }
    }

    pub fn outcome(self, outcome: &Outcome) -> Reply {
        let words = self.words;
        checked(match outcome {
            Outcome::Board(board) => return self.board(board),
            Outcome::Offer(offer) => self.offer(offer),
            Outcome::Post(post, content) => self.post(post, content),
            Outcome::ArenaPlace { standings, player, link } => {
                arena::own_place(words, standings, *player, *link)
            }
            Outcome::AskEndArena(id) => self.confirmation(
                &words.get("ask-end-arena"),
                Press::Arena(*id, ArenaKey::ConfirmEnd),
                "button-end-arena",
                "button-keep-playing",
            ),
            Outcome::Puzzle(board) => with_marks(&board.marks, |marks| puzzle::board(words, board, marks)),
            Outcome::SharedResult(result) => puzzle::shared(words, *result),
            Outcome::Suggestions(cells) => self.sentence(&page::list(cells.iter().map(page::code))),
            Outcome::Hint(cell) => {
                let mut page = Page::new(words);
                page.line(&format!("💡 {}", say!(words, "hint", cell = page::code(cell))));
                page.small_print(&words.get("assisted"));
                page.reply(Vec::new())
            }
            Outcome::Refused(refusal) => self.sentence(&refusal::explain(words, refusal)),
            Outcome::Help(page) => help::help(words, *page),
            Outcome::AskResign { confirm, costs_the_game } => {
                let question = if *costs_the_game { "ask-resign" } else { "ask-abort" };
                self.confirmation(&words.get(question), *confirm, "button-resign", "button-keep-playing")
            }
            Outcome::AskForget => self.confirmation(
                &format!("{} {}", words.get("ask-forget"), words.get("forget-note")),
                Press::Forget,
                "button-forget",
                "button-cancel",
            ),
            Outcome::AskNewSeason(season) => self.confirmation(
                &say!(words, "ask-new-season", season = season),
                Press::EndSeason(*season),
                "button-new-season",
                "button-cancel",
            ),
            Outcome::Done(done) => self.sentence(&acknowledge(words, *done)),
            Outcome::Review(review) => with_marks(&review.marks, |marks| {
                review::review(Players::new(self.words, self.bot, &review.play, marks), review)
            }),
            Outcome::Games(list) => game_list::game_list(words, self.bot, list),
            Outcome::Stats(stats) => records::stats(words, stats),
            Outcome::Leaderboard(leaderboard) => records::leaderboard(words, leaderboard),
            Outcome::Settings { settings, host_language, host_turn_seconds } => {
                settings::settings(words, settings, host_language.as_deref(), *host_turn_seconds)
            }
        })
    }

    pub fn board(self, board: &Board) -> Reply {
        checked(with_marks(&board.marks, |marks| {
            let reply = match &board.match_.stage {
                Stage::Challenge(terms) => challenge::pending(self.words, board, *terms),
                Stage::Lapsed(terms, lapse) => self.sentence(&challenge::lapsed(self.words, *terms, *lapse)),
                Stage::Playing(play) => {
                    board::playing(Players::new(self.words, self.bot, play, marks), board)
                }
                Stage::Over(play, ending) => {
                    board::over(Players::new(self.words, self.bot, play, marks), board, ending)
                }
            };
            let pinged = if board.match_.is_new_pairing() {
                board.match_.people()
            } else {
                [board.match_.concerns(), None]
            };
            Reply { pings: pinged.into_iter().flatten().filter(|_| board.ping).collect(), ..reply }
        }))
    }

    pub fn offer(self, message: &OfferMessage) -> Reply {
        match message.match_.play() {
            Some(play) => offer::offer(Players::new(self.words, self.bot, play, &Marks::default()), message),
            None => self.outcome(&Outcome::Refused(Refusal::GameGone)),
        }
    }

    pub fn post(self, post: &Post, content: &PostContent) -> Reply {
        checked(match content {
            PostContent::SeasonEnd(end) => records::season_end(self.words, end),
            PostContent::Standings(standings) => arena::standings(self.words, post.place, standings),
            PostContent::Podium(standings, link) => arena::podium(self.words, standings, *link),
            PostContent::Daily(title, solvers) => puzzle::post(self.words, *title, solvers),
        })
    }

    pub fn reminder(self, board: &Board) -> Reply {
        let player = board.match_.concerns();
        let name = mention(player.unwrap_or(self.bot));
        let text = say!(self.words, "reminder", player = name, deadline = relative_time(board.deadline));
        // After hours, or in a busy arena, the board may be far up the channel.
        let is_far = board.match_.seconds >= LONG_CLOCK || board.match_.terms.arena.is_some();
        let way_back = is_far.then(|| format!(" {}", link(board.match_.link())));
        Reply {
            pings: Vec::from_iter(player),
            ..self.sentence(&format!("⏰ {text}{}", way_back.unwrap_or_default()))
        }
    }

    fn sentence(self, text: &str) -> Reply {
        let mut page = Page::new(self.words);
        page.line(text);
        page.reply(Vec::new())
    }

    fn confirmation(self, question: &str, confirm: Press, yes: &str, no: &str) -> Reply {
        let row = vec![
            Button::new(confirm).label(self.words.get(yes)).style(Style::Danger),
            Button::new(Press::Dismiss).label(self.words.get(no)),
        ];
        Reply { rows: vec![row], ..self.sentence(question) }
    }
}

fn acknowledge(words: Words, done: Done) -> String {
    match done {
        Done::Resigned => words.get("done-resigned"),
        Done::Withdrawn => words.get("done-withdrawn"),
        Done::ComputerPlaysOn => words.get("done-computer-plays-on"),
        Done::Forgotten => words.get("done-forgotten"),
        Done::Excluded(player) => say!(words, "done-excluded", player = mention(player)),
        Done::Included(player) => say!(words, "done-included", player = mention(player)),
        Done::NewSeason(season) => say!(words, "done-new-season", season = season),
        Done::ArenaEnded => words.get("done-arena-ended"),
        Done::Nothing => words.get("done-nothing"),
        Done::Elsewhere => words.get("done-elsewhere"),
    }
}

/// Drawn with a server's marks, unless they would not fit.
fn with_marks(marks: &Marks, draw: impl Fn(&Marks) -> Reply) -> Reply {
    let plain = draw(&Marks::default());
    let own = (!marks.are_default()).then(|| draw(marks));
    match own.filter(|own| own.content != plain.content && limits::check(&own.content, &own.rows).is_ok()) {
        Some(own) => {
            Reply { fallback: Some(Box::new(Fallback { instead_of: marks.clone(), reply: plain })), ..own }
        }
        None => plain,
    }
}

fn checked(reply: Reply) -> Reply {
    if let Err(overflow) = limits::check(&reply.content, &reply.rows) {
        debug_assert!(false, "{overflow}");
        tracing::error!("a message is too large: {overflow}");
    }
    reply
}

#[cfg(test)]
mod tests;
