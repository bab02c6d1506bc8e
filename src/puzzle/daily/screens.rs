//! The daily puzzle: its private board, a shared result, and a server's daily post.

#![warn(clippy::wildcard_enum_match_arm)]

use super::attempt::{Attempt, Daily, TRIES};
use super::solvers::Solvers;
use super::streak::Streak;
use crate::base::UserId;
use crate::game::{Game, SmallBoard};
use crate::puzzle::board::{Board, prompting};
use crate::puzzle::buttons::{Key, Press};
use crate::puzzle::task::TryState;
use crate::screen::{
    Button, Marks, Page, Reply, Scene, Style, Words, bold, code, facts, isolated, list, mention, phrase,
    position, relative_time, say,
};

pub(super) struct DailyBoard {
    pub daily: Daily,
    pub is_todays: bool,
    pub attempt: Attempt,
    /// Counted only once the attempt is over.
    pub streak: Streak,
    pub zoom: Option<SmallBoard>,
}

pub(super) fn board(words: Words, shown: &DailyBoard, marks: &Marks) -> Reply {
    let (day, version) = (shown.daily.day, shown.attempt.version);
    let press = move |key| Press::Attempt { day, version, key };
    let reply =
        Reply::with_marks(marks, |marks| draw(Board::new(words, &shown.daily.puzzle, marks), shown, press));
    prompting(reply, &shown.attempt.latest.game, move |key| press(Key::Keypad(key)).to_string())
}

fn draw(board: Board<'_>, shown: &DailyBoard, press: impl Fn(Key) -> Press) -> Reply {
    let (words, attempt, game) = (board.words, &shown.attempt, &shown.attempt.latest.game);
    let button = |key, label| Button::new(press(key)).label(words.get(label)).style(Style::Success);
    let try_number = say!(words, "daily-try", number = attempt.tries, total = TRIES);
    let mut page = Page::new(words);
    page.small_print(&facts([title(words, &shown.daily), try_number]));
    match attempt.latest.state {
        TryState::Playing => {
            return board.playing(page, game, shown.zoom, &|key| press(Key::Keypad(key)).to_string());
        }
        TryState::Refuted if !attempt.is_over() => {
            wrong_move(&mut page, board, game);
            return page.reply(vec![vec![button(Key::TryAgain, "button-try-again")]]);
        }
        TryState::Refuted => {
            page.line(&bold(words.get("daily-failed")));
            board.solution(&mut page);
            attempt.misses.iter().chain([game]).for_each(|miss| page.line(&board.refutation(miss)));
            page.line(&streak(words, shown.streak));
        }
        TryState::Solved => {
            page.line(&facts([board.solved(), streak(words, shown.streak)]));
            attempt.misses.iter().for_each(|miss| page.line(&board.refutation(miss)));
            board.win(&mut page, game);
        }
    }
    let other = if shown.is_todays {
        page.small_print(&say!(words, "daily-next", time = relative_time(shown.daily.day.end())));
        Button::new(Press::Practise).label(words.get("button-practise"))
    } else {
        open_button(words).style(Style::Primary)
    };
    page.reply(vec![vec![button(Key::Share, "button-share"), other]])
}

/// It leaves out the answer to the move, and whether that loses, since either could give the solution away.
fn wrong_move(page: &mut Page, board: Board<'_>, refuted: &Game) {
    let has_answer = refuted.turn() == board.puzzle.start.turn();
    let game = refuted.rewound(refuted.moves().len().saturating_sub(has_answer.into()));
    page.line(&say!(board.words, "daily-wrong", played = list(game.moves().last().map(code))));
    position::draw(page, board.words, &game, &Scene::ended(&game), board.symbols);
}

pub(super) fn shared(words: Words, player: UserId, daily: &Daily, attempt: &Attempt, streak: usize) -> Reply {
    let mut page = Page::new(words);
    page.line(&title(words, daily));
    let key = if attempt.is_solved() { "daily-shared-solved" } else { "daily-shared-failed" };
    let text = say!(words, key, player = mention(player), number = attempt.tries, total = TRIES);
    page.line(&format!("{} {text}", squares(attempt.tries, attempt.is_solved())));
    page.line(&format!("🔥 {}", say!(words, "daily-shared-streak", streak = streak)));
    page.reply(vec![vec![open_button(words)]])
}

pub(super) fn post(words: Words, daily: &Daily, solvers: &Solvers, marks: &Marks) -> Reply {
    let name = |player| isolated(words, mention(player));
    Reply::with_marks(marks, |marks| {
        let mut page = Page::new(words);
        page.line(&title(words, daily));
        Board::new(words, &daily.puzzle, marks).task(&mut page, &daily.puzzle.start, None);
        page.line(&words.get("daily-invitation"));
        if !solvers.first.is_empty() {
            page.line(&bold(say!(words, "daily-solvers", count = solvers.count)));
        }
        for alike in solvers.first.chunk_by(|one, next| one.1 == next.1) {
            let names = list(alike.iter().map(|&(player, _)| name(player)));
            page.line(&format!("{} {names}", squares(alike[0].1.min(TRIES), true)));
        }
        if solvers.count > solvers.first.len() {
            page.small_print(&say!(words, "daily-more-solvers", count = solvers.count - solvers.first.len()));
        }
        if !solvers.streaks.is_empty() {
            let streak =
                |&(player, days)| isolated(words, format!("{}\u{a0}{}", mention(player), bold(days)));
            let streaks = phrase(words, facts(solvers.streaks.iter().map(streak)));
            page.line(&format!("🔥 {}", say!(words, "daily-streaks", players = streaks)));
        }
        page.reply(vec![vec![open_button(words)]])
    })
}

/// For a player's stats.
pub(crate) fn stats_line(words: Words, of: Streak) -> Option<String> {
    (of.best > 0).then(|| streak(words, of))
}

fn streak(words: Words, streak: Streak) -> String {
    format!("🔥 {}", say!(words, "daily-streak", streak = streak.current, best = streak.best))
}

/// One for each try.
fn squares(tries: u32, is_solved: bool) -> String {
    (1..=tries).map(|number| if number == tries && is_solved { "🟩" } else { "🟥" }).collect()
}

fn title(words: Words, Daily { day, puzzle }: &Daily) -> String {
    facts([
        format!("🧩 {}", words.get("daily-title")),
        isolated(words, day.date().to_string()),
        words.of("mode", puzzle.start.mode()),
        say!(words, "puzzle-win-in", count = puzzle.win_in),
    ])
}

fn open_button(words: Words) -> Button {
    Button::new(Press::Open).label(words.get("button-daily")).style(Style::Success)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::daily::solvers::{MOST_SOLVERS_NAMED, STREAKS_NAMED};
    use crate::puzzle::day::Day;
    use crate::puzzle::generator;
    use crate::puzzle::task::Try;
    use crate::testing::{assert_fits, id, longest_marks};

    #[test]
    fn puzzles_fit_with_any_marks_and_so_does_the_fullest_daily_post() {
        // A Sunday of each mode.
        for daily in [3, 10, 17].map(|day| Daily { day: Day(day), puzzle: generator::daily(Day(day)) }) {
            let after = |plies| daily.puzzle.after(&daily.puzzle.solution[..plies]).unwrap();
            for (state, plies) in [(TryState::Playing, 0), (TryState::Refuted, 6), (TryState::Solved, 7)] {
                let latest = Try { game: after(plies), state };
                let attempt = Attempt { version: u32::MAX, tries: 3, latest, misses: vec![after(6); 2] };
                let streak = Streak { current: 9999, best: 9999 };
                let shown = DailyBoard { daily: daily.clone(), is_todays: true, attempt, streak, zoom: None };
                Words::all().for_each(|words| assert_fits(&board(words, &shown, &longest_marks())));
            }
            let solvers = Solvers {
                first: (0..MOST_SOLVERS_NAMED).map(|number| (id(u64::MAX), 1 + number / 10)).collect(),
                count: 9999,
                streaks: (0..STREAKS_NAMED).map(|_| (id(u64::MAX), 9999)).collect(),
            };
            Words::all().for_each(|words| assert_fits(&post(words, &daily, &solvers, &longest_marks())));
        }
    }
}
