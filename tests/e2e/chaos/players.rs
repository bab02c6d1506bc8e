//! The people in one channel, and a record of what they have tried.

use std::collections::HashSet;
use std::time::Duration;

use fastrand::Rng;
use futures_util::future::join_all;

use super::stored::{Progress, Store, StoredMatch, shown};
use crate::fake::{DEADLINE, Discord, Message, Pending, Person, State};

/// Its turns are short.
pub const HASTY_SERVER: u64 = 301;
pub const HASTY_SECONDS: u64 = 3;
pub const MODES: [&str; 6] = ["classic", "misere", "vanish", "big", "ultimate", "gravity"];
const PLANS: [Plan; 7] = [
    Plan::Haggle,
    Plan::Computer,
    Plan::Rematch,
    Plan::ComputerRematch,
    Plan::WalkAway,
    Plan::Offers,
    Plan::ComputerUndo,
];
const FIRST_CHANNEL: u64 = 10_000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Plan {
    /// The challenge's mode and clock are changed just as it is accepted.
    Haggle,
    Computer,
    Rematch,
    ComputerRematch,
    /// They stop after a few moves, and leave it to the clock. Half accept a draw just as it runs out.
    WalkAway,
    /// An unrated game, with offers and answers among the moves.
    Offers,
    ComputerUndo,
}

pub struct Players {
    pub people: [Person; 2],
    mode: &'static str,
    plan: Plan,
    rng: Rng,
    /// Each button that was pressed, with who pressed it.
    clicked: HashSet<(u64, String)>,
    /// Each command that was typed, with who typed it.
    typed: Vec<(u64, String)>,
    /// Each challenge as it read when Accept was pressed on it.
    pub accepted: Vec<Message>,
    /// How often `/ttt start` was typed.
    pub starts: usize,
}

impl Players {
    /// Every 42 in a row have each mode with each plan.
    pub fn new(discord: &Discord, number: u64, seed: u64) -> Self {
        let index = usize::try_from(number).unwrap();
        let plan = PLANS[index % PLANS.len()];
        let guild = Some(if plan == Plan::WalkAway { HASTY_SERVER } else { 300 });
        // Few people, so that their records are written from many games at once.
        let people = [1000 + number % 31, 2000 + number % 37].map(|id| Person {
            guild,
            channel: FIRST_CHANNEL + number,
            ..discord.person(id)
        });
        let (mode, rng) = (MODES[index % MODES.len()], Rng::with_seed(seed ^ number));
        Self {
            people,
            mode,
            plan,
            rng,
            clicked: HashSet::new(),
            typed: Vec::new(),
            accepted: Vec::new(),
            starts: 0,
        }
    }

    pub fn channel(&self) -> u64 {
        self.people[0].channel
    }

    pub async fn matches(&self, store: &Store) -> Vec<StoredMatch> {
        store.matches_of(self.people[0].id, self.channel()).await
    }

    /// By command, or on a board from after at least this many undos.
    pub fn tried(&self, player: u64, stored: &StoredMatch, ply: usize, undos: u64) -> bool {
        self.clicked_move(player, stored, ply, undos)
            || self.times_typed(player, &stored.move_command(ply)) > 0
    }

    pub fn clicked_move(&self, player: u64, stored: &StoredMatch, ply: usize, undos: u64) -> bool {
        let cell = &stored.moves[ply];
        let id = |undos| format!("2:{}:{ply}:{undos}:{cell}", stored.id);
        (undos..=stored.undos).any(|undos| self.clicked(player, &id(undos)))
    }

    pub fn clicked(&self, player: u64, id: &str) -> bool {
        self.clicked.contains(&(player, id.to_owned()))
    }

    pub fn times_typed(&self, player: u64, command: &str) -> usize {
        self.typed.iter().filter(|(typist, typed)| *typist == player && typed == command).count()
    }

    /// They go by what they see, and try again when nothing happens. They mostly wait for the
    /// board to show what is stored, and always for a result, so that no click of theirs fetches it.
    pub async fn play(&mut self, store: &Store) {
        let discord = self.people[0].discord.clone();
        let games = if matches!(self.plan, Plan::Rematch | Plan::ComputerRematch) { 2 } else { 1 };
        loop {
            discord.until_true("a bot", |state| state.gateway.connected() > 0).await;
            let matches = self.matches(store).await;
            let Some(stored) = matches.last() else {
                let start = self.start();
                self.await_answers(vec![start]).await;
                continue;
            };
            let awaited = match stored.progress() {
                Progress::Playing(_, ply) if self.plan == Plan::WalkAway && ply >= 3 => {
                    if self.channel() % 2 == 1 {
                        self.accept_at_the_last_moment().await;
                    }
                    Progress::Over(0)
                }
                Progress::Playing(..) if self.rng.u8(..4) == 0 => Progress::Challenge,
                progress => progress,
            };
            let what = format!("{awaited:?} to be shown with no click: {stored:?}");
            let (board, progress) =
                discord.until(&what, |state| furthest_board(state, stored, awaited)).await;
            // On a busy machine a hasty game is often aborted before its players have walked away.
            let is_enough = matches.len() >= games && (self.plan != Plan::WalkAway || stored.has_result());
            let sent = match (stored.progress(), progress) {
                (Progress::Over(_), _) if is_enough => return,
                (Progress::Over(_), Progress::Over(_)) => self.ask_rematch(&board, stored),
                (_, Progress::Over(_)) => continue,
                (_, Progress::Challenge) => self.accept(board),
                (_, Progress::Playing(_, ply)) => {
                    let mut sent = self.ask_favours(&board);
                    // Without a move now and then, every offer would lapse at once.
                    if sent.is_empty() || self.rng.bool() {
                        sent.extend(self.scramble(&board, stored, ply));
                    }
                    sent
                }
            };
            self.await_answers(sent).await;
        }
    }

    fn start(&mut self) -> Pending {
        let opponent = match self.plan {
            Plan::Computer | Plan::ComputerRematch | Plan::ComputerUndo => {
                format!("level:{}", self.rng.choice(["easy", "medium"]).unwrap())
            }
            Plan::Offers => format!("opponent:{} rated:false", self.people[1].id),
            _ => format!("opponent:{}", self.people[1].id),
        };
        self.starts += 1;
        let first = self.rng.choice(["me", "opponent"]).unwrap();
        self.people[0].send_command(&format!("/ttt start {opponent} mode:{} first:{first}", self.mode))
    }

    fn accept(&mut self, challenge: Message) -> Vec<Pending> {
        let (mut sent, [author, target]) = (Vec::new(), &self.people);
        let haggles = self.plan == Plan::Haggle && self.accepted.len() < 3;
        let changes_first = self.accepted.is_empty() || self.rng.bool();
        for is_a_change in [changes_first, !changes_first, false] {
            if !is_a_change {
                sent.push(target.send_press(&challenge, "Accept"));
            } else if haggles {
                let others = MODES.into_iter().filter(|&mode| mode != self.mode).chain(["2m", "1h", "1d"]);
                let value = self.rng.choice(others.collect::<Vec<_>>()).unwrap();
                sent.push(author.send_choice(&challenge, value));
            }
        }
        self.accepted.push(challenge);
        sent
    }

    fn ask_rematch(&self, result: &Message, stored: &StoredMatch) -> Vec<Pending> {
        let playing = self.people.iter().filter(|person| stored.players.contains(&Some(person.id)));
        playing.map(|person| person.send_button_id(result, &result.rows[0][0].id)).collect()
    }

    /// Up to three tries at once, mostly by the player to move.
    fn scramble(&mut self, board: &Message, stored: &StoredMatch, ply: usize) -> Vec<Pending> {
        let mut sent = Vec::new();
        for _ in 0..self.rng.usize(1..=3) {
            let second_is_to_move = stored.players[ply % 2] == Some(self.people[1].id);
            let person = usize::from(second_is_to_move != (self.rng.u8(..6) == 0));
            let key = self.rng.choice(board.keys()).unwrap();
            sent.push(if self.rng.u8(..6) == 0 {
                self.type_command(person, &format!("/ttt move cell:{key}"))
            } else {
                self.press(person, board, key)
            });
        }
        sent
    }

    /// Offers by either player, and answers by both to any offer that still has its buttons.
    fn ask_favours(&mut self, board: &Message) -> Vec<Pending> {
        let mut sent = Vec::new();
        if self.plan == Plan::ComputerUndo && board.button("Undo").is_some() && self.rng.u8(..4) == 0 {
            sent.extend([self.press(0, board, "Undo"), self.press(0, board, "Undo")]);
        }
        if self.plan == Plan::Offers {
            // An offer that is ignored lapses with the next move.
            let ignores = self.rng.u8(..4) == 0;
            for offer in self.offers_in_sight().into_iter().filter(|_| !ignores) {
                let accepts = self.rng.u8(..if offer.content.contains("draw") { 8 } else { 2 }) == 0;
                for person in [0, 1] {
                    sent.push(self.press(person, &offer, if accepts { "Accept" } else { "Decline" }));
                    if self.rng.u8(..4) == 0 {
                        sent.push(self.press(person, &offer, "Decline"));
                    }
                }
            }
            for person in [0, 1] {
                if let Some(command) = ["/ttt draw", "/ttt undo", "/ttt undo"].get(self.rng.usize(..12)) {
                    sent.push(self.type_command(person, command));
                }
            }
        }
        sent
    }

    async fn accept_at_the_last_moment(&mut self) {
        let moment = Duration::from_millis(HASTY_SECONDS * 1000 - 300 + self.rng.u64(..400));
        let offer = self.type_command(0, "/ttt draw");
        tokio::join!(self.await_answers(vec![offer]), tokio::time::sleep(moment));
        let answers = self.offers_in_sight().iter().map(|offer| self.press(1, offer, "Accept")).collect();
        self.await_answers(answers).await;
    }

    fn offers_in_sight(&self) -> Vec<Message> {
        let mut messages = self.people[0].discord.read(|state| state.public(self.channel()));
        messages.retain(|message| message.button("Accept").is_some() && shown(message).is_none());
        messages
    }

    fn press(&mut self, person: usize, message: &Message, button: &str) -> Pending {
        self.clicked.insert((self.people[person].id, message.button(button).unwrap().id.clone()));
        self.people[person].send_press(message, button)
    }

    fn type_command(&mut self, person: usize, command: &str) -> Pending {
        self.typed.push((self.people[person].id, command.to_owned()));
        self.people[person].send_command(command)
    }

    async fn await_answers(&mut self, sent: Vec<Pending>) {
        for interaction in sent.iter().filter(|_| self.rng.u8(..8) == 0) {
            interaction.repeat();
        }
        join_all(sent.into_iter().map(|interaction| tokio::time::timeout(DEADLINE, interaction.answer)))
            .await;
    }
}

/// The match's most advanced board, once that has reached `awaited`. No bot can know what a killed
/// one's last request has written over it, so such a board is not waited on.
fn furthest_board(state: &State, stored: &StoredMatch, awaited: Progress) -> Option<(Message, Progress)> {
    let boards = state.in_channel(stored.channel).filter_map(|message| {
        shown(message).filter(|(id, _)| *id == stored.id).map(|(_, progress)| (message, progress))
    });
    let usable = boards.filter(|(message, progress)| *progress >= awaited || message.posthumous);
    usable.max_by_key(|(_, progress)| *progress).map(|(message, progress)| (message.clone(), progress))
}
