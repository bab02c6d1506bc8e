//! The daily puzzle: its private board, a shared result, and a server's daily post.

#![warn(clippy::wildcard_enum_match_arm)]

use std::sync::Arc;

use super::attempt::{Attempt, PUZZLE_TRIES, Puzzle, PuzzleTitle, Solvers, Streak, TryState};
use super::buttons::{Key, Press};
use crate::base::UserId;
use crate::game::{Cell, Finish, Game, Mark, Rules, SmallBoard};
use crate::screen::{
    Button, FADING, Keypad, Marks, Page, Prompt, Reply, Scene, Style, Symbols, Words, bold, code, evidence,
    facts, grid, isolated, list, mention, phrase, position, relative_time, say,
};

pub(super) struct PuzzleBoard {
    pub puzzle: Puzzle,
    pub is_todays: bool,
    pub attempt: Attempt,
    /// Counted only once the attempt is over.
    pub streak: Streak,
    /// On a free choice in `ultimate`, the board whose keypad was asked for.
    pub zoom: Option<SmallBoard>,
}

pub(super) fn board(words: Words, board: &PuzzleBoard, marks: &Marks) -> Reply {
    let (day, version) = (board.puzzle.day, board.attempt.version);
    let press = move |key| Press::Attempt { day, version, key };
    let prompt = Prompt::Cell {
        game: Box::new(board.attempt.game.clone()),
        id: Arc::new(move |key| press(Key::Keypad(key)).to_string()),
    };
    Reply { prompt: Some(prompt), ..Reply::with_marks(marks, |marks| draw(words, board, marks, press)) }
}

fn draw(words: Words, board: &PuzzleBoard, marks: &Marks, press: impl Fn(Key) -> Press) -> Reply {
    let PuzzleBoard { puzzle, attempt, .. } = board;
    let (game, symbols) = (&attempt.game, Symbols::new(puzzle.start.grid(), marks));
    let button =
        |key, label| vec![vec![Button::new(press(key)).label(words.get(label)).style(Style::Success)]];
    let try_number = say!(words, "daily-try", number = attempt.tries, total = PUZZLE_TRIES);
    let mut page = Page::new(words);
    page.small_print(&facts([title(words, puzzle.title()), try_number]));
    match attempt.state {
        TryState::Playing => {
            playing(&mut page, words, board, symbols);
            return page.reply(
                Keypad { game, symbols, picked: board.zoom, id: &|key| press(Key::Keypad(key)).to_string() }
                    .rows(words, Vec::new()),
            );
        }
        TryState::Refuted if !attempt.is_over() => {
            page.line(&refutation(words, board, symbols));
            position::draw(&mut page, words, game, &Scene::ended(game), symbols);
            return page.reply(button(Key::TryAgain, "button-try-again"));
        }
        TryState::Refuted => {
            page.line(&refutation(words, board, symbols));
            page.line(&bold(words.get("daily-failed")));
            page.grid(grid::rows(&Scene::of(&puzzle.start, None), symbols));
            let moves = marked(words, &puzzle.solution, puzzle.start.turn(), symbols, code);
            page.line(&format!("💡 {}", say!(words, "daily-solution", moves = moves)));
            page.line(&streak(words, board.streak));
        }
        TryState::Solved => {
            page.line(&facts([
                format!("✅ {}", bold(words.get("daily-solved"))),
                streak(words, board.streak),
            ]));
            position::draw(&mut page, words, game, &Scene::ended(game), symbols);
            evidence::explain(&mut page, words, game, symbols);
        }
    }
    let mut rows = button(Key::Share, "button-share");
    if board.is_todays {
        page.small_print(&say!(words, "daily-next", time = relative_time(puzzle.day.end())));
    } else {
        rows[0].push(open_button(words).style(Style::Primary));
    }
    page.reply(rows)
}

pub(super) fn shared(
    words: Words,
    player: UserId,
    of: PuzzleTitle,
    attempt: &Attempt,
    streak: usize,
) -> Reply {
    let (tries, is_solved) = (attempt.tries, attempt.state == TryState::Solved);
    let mut page = Page::new(words);
    page.line(&title(words, of));
    let square = |number| if number == tries && is_solved { "🟩" } else { "🟥" };
    let key = if is_solved { "daily-shared-solved" } else { "daily-shared-failed" };
    let text = say!(words, key, player = mention(player), number = tries, total = PUZZLE_TRIES);
    page.line(&format!("{} {text}", (1..=tries).map(square).collect::<String>()));
    page.line(&format!("🔥 {}", say!(words, "daily-shared-streak", streak = streak)));
    page.reply(vec![vec![open_button(words)]])
}

pub(super) fn post(words: Words, of: PuzzleTitle, solvers: &Solvers) -> Reply {
    let mut page = Page::new(words);
    page.line(&bold(title(words, of)));
    page.line(&words.get("daily-invitation"));
    if !solvers.first.is_empty() {
        let names = list(solvers.first.iter().map(|&player| isolated(words, mention(player))));
        page.line(&say!(words, "daily-solvers", players = phrase(words, names)));
    }
    if solvers.count > solvers.first.len() {
        page.small_print(&say!(words, "daily-more-solvers", count = solvers.count - solvers.first.len()));
    }
    page.reply(vec![vec![open_button(words)]])
}

/// For a player's stats.
pub(crate) fn stats_line(words: Words, of: Streak) -> Option<String> {
    (of.best > 0).then(|| streak(words, of))
}

fn streak(words: Words, streak: Streak) -> String {
    format!("🔥 {}", say!(words, "daily-streak", streak = streak.current, best = streak.best))
}

fn title(words: Words, PuzzleTitle { day, mode, win_in }: PuzzleTitle) -> String {
    facts([
        format!("🧩 {}", words.get("daily-title")),
        isolated(words, day.date().to_string()),
        words.of("mode", mode),
        say!(words, "daily-win-in", count = win_in),
    ])
}

fn open_button(words: Words) -> Button {
    Button::new(Press::Open).label(words.get("button-daily")).style(Style::Success)
}

fn playing(page: &mut Page, words: Words, board: &PuzzleBoard, symbols: Symbols<'_>) {
    let (puzzle, game) = (&board.puzzle, &board.attempt.game);
    let key = if puzzle.line(game).is_empty() { "daily-task" } else { "daily-go-on" };
    page.line(&bold(say!(words, key, mark = symbols.plain[game.turn()], count = puzzle.moves_left(game))));
    position::draw(page, words, game, &Scene::of(game, board.zoom), symbols);
    let guidance = match game.rules() {
        Rules::Vanish => Some(vanishing_order(words, game, symbols)),
        Rules::InARow(_) | Rules::Ultimate(_) => position::guidance(words, game, symbols, board.zoom),
    };
    if let Some(guidance) = guidance {
        page.line(&guidance);
    }
    page.small_print(&words.of("rule", game.mode()));
}

/// The order in which the marks will vanish. A player would remember it, but a solver never saw it.
fn vanishing_order(words: Words, game: &Game, symbols: Symbols<'_>) -> String {
    let oldest = game.rules().vanished(game.moves().len());
    let marks = marked(words, &game.moves()[oldest..], Mark::at_ply(oldest), symbols, bold);
    format!("{FADING} {}", say!(words, "daily-vanishing", marks = marks))
}

fn refutation(words: Words, board: &PuzzleBoard, symbols: Symbols<'_>) -> String {
    let (game, mark) = (&board.attempt.game, symbols.plain[board.puzzle.start.turn().other()]);
    match *board.puzzle.line(game).chunks(2).last().unwrap_or_default() {
        [played, answer] => {
            let is_lost = matches!(game.finish(), Some(Finish::Won(_)));
            let key = if is_lost { "daily-refuted-loses" } else { "daily-refuted" };
            say!(words, key, played = code(played), mark = mark, answer = code(answer))
        }
        _ => words.get("daily-refuted-draws"),
    }
}

/// Moves by turns, each after its side's symbol.
fn marked(
    words: Words,
    cells: &[Cell],
    first: Mark,
    symbols: Symbols<'_>,
    style: fn(Cell) -> String,
) -> String {
    let moves = cells.iter().zip([first, first.other()].into_iter().cycle());
    phrase(
        words,
        facts(moves.map(|(&cell, mark)| isolated(words, format!("{} {}", symbols.plain[mark], style(cell))))),
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::attempt::MOST_SOLVERS_NAMED;
    use crate::puzzle::day::Day;
    use crate::puzzle::generator::generate;
    use crate::testing::{assert_fits, id, longest_marks};

    #[test]
    fn puzzles_fit_with_any_marks_and_so_does_the_fullest_daily_post() {
        // A Sunday of each mode but `big`, whose search is slow and whose board is small.
        for puzzle in [10, 17, 3].map(|day| generate(Day(day))) {
            for (state, plies) in [(TryState::Playing, 0), (TryState::Refuted, 2), (TryState::Solved, 7)] {
                let moves = puzzle.start.moves().iter().chain(&puzzle.solution[..plies]).copied();
                let attempt = Attempt {
                    version: u32::MAX,
                    tries: 3,
                    game: Game::replay(puzzle.start.mode(), moves).unwrap(),
                    state,
                };
                let shown = PuzzleBoard {
                    puzzle: puzzle.clone(),
                    is_todays: true,
                    attempt,
                    streak: Streak::default(),
                    zoom: None,
                };
                Words::all().for_each(|words| assert_fits(&board(words, &shown, &longest_marks())));
            }
            let solvers = Solvers {
                first: (0..MOST_SOLVERS_NAMED).map(|number| id(u64::MAX - u64::from(number))).collect(),
                count: 9999,
            };
            Words::all().for_each(|words| assert_fits(&post(words, puzzle.title(), &solvers)));
        }
    }
}
