//! The daily puzzle: its private board, a shared result, and a server's daily post.

use super::keypad::{FADING, Keypad};
use super::page::{Page, bold, code, facts, isolated, list, mention, phrase, relative_time};
use super::scene::Scene;
use super::symbols::Symbols;
use super::{Button, Reply, Style, Words, evidence, grid, position, say};
use crate::game::{Cell, Finish, Game, Mark, Rules};
use crate::model::{
    Marks, PUZZLE_TRIES, Press, PuzzleBoard, PuzzleKey, PuzzleTitle, SharedResult, Solvers, Streak, TryState,
};

pub(super) fn board(words: Words, board: &PuzzleBoard, marks: &Marks) -> Reply {
    let PuzzleBoard { puzzle, attempt, .. } = board;
    let (game, symbols) = (&attempt.game, Symbols::new(puzzle.start.grid(), marks));
    let press = |key| Press::Puzzle { day: puzzle.day, version: attempt.version, key };
    let button =
        |key, label| vec![vec![Button::new(press(key)).label(words.get(label)).style(Style::Success)]];
    let try_number = say!(words, "daily-try", number = attempt.tries, total = PUZZLE_TRIES);
    let mut page = Page::new(words);
    page.small_print(&facts([title(words, puzzle.title()), try_number]));
    match attempt.state {
        TryState::Playing => {
            playing(&mut page, words, board, symbols);
            let press = &|key| press(PuzzleKey::Keypad(key));
            return page.reply(Keypad { game, symbols, picked: board.zoom, press }.rows(words, Vec::new()));
        }
        TryState::Refuted if !attempt.is_over() => {
            page.line(&refutation(words, board, symbols));
            position::draw(&mut page, words, game, &Scene::ended(game), symbols);
            return page.reply(button(PuzzleKey::TryAgain, "button-try-again"));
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
    let mut rows = button(PuzzleKey::Share, "button-share");
    if board.is_todays {
        page.small_print(&say!(words, "daily-next", time = relative_time(puzzle.day.end())));
    } else {
        rows[0].push(open_button(words).style(Style::Primary));
    }
    page.reply(rows)
}

pub(super) fn shared(words: Words, result: SharedResult) -> Reply {
    let mut page = Page::new(words);
    page.line(&title(words, result.title));
    let square = |number| if number == result.tries && result.is_solved { "🟩" } else { "🟥" };
    let key = if result.is_solved { "daily-shared-solved" } else { "daily-shared-failed" };
    let text = say!(words, key, player = mention(result.player), number = result.tries, total = PUZZLE_TRIES);
    page.line(&format!("{} {text}", (1..=result.tries).map(square).collect::<String>()));
    page.line(&format!("🔥 {}", say!(words, "daily-shared-streak", streak = result.streak)));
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

pub(super) fn streak(words: Words, streak: Streak) -> String {
    format!("🔥 {}", say!(words, "daily-streak", streak = streak.current, best = streak.best))
}

fn title(words: Words, PuzzleTitle { day, mode, win_in }: PuzzleTitle) -> String {
    facts([
        format!("🧩 {}", words.get("daily-title")),
        isolated(words, day.to_string()),
        words.of("mode", mode),
        say!(words, "daily-win-in", count = win_in),
    ])
}

fn open_button(words: Words) -> Button {
    Button::new(Press::OpenPuzzle).label(words.get("button-daily")).style(Style::Success)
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

/// A player of the game would remember it, but a solver cannot.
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
