//! The parts of a puzzle's screens that the daily one and practice have in common.

#![warn(clippy::wildcard_enum_match_arm)]

use std::sync::Arc;

use super::task::Puzzle;
use crate::game::{Cell, Finish, Game, Kind, Mark, SmallBoard};
use crate::screen::{
    FADING, Keypad, KeypadKey, Marks, Page, Prompt, Reply, Scene, Symbols, Words, bold, code, evidence,
    facts, grid, isolated, phrase, position, say,
};

/// A puzzle as one reader sees it.
#[derive(Clone, Copy)]
pub(super) struct Board<'a> {
    pub words: Words,
    pub puzzle: &'a Puzzle,
    pub symbols: Symbols<'a>,
}

/// Lets a terminal take a typed cell as a press on the key with the id that `id` gives.
pub(super) fn prompting(
    reply: Reply,
    game: &Game,
    id: impl Fn(KeypadKey) -> String + Send + Sync + 'static,
) -> Reply {
    Reply { prompt: Some(Prompt::Cell { game: Box::new(game.clone()), id: Arc::new(id) }), ..reply }
}

impl<'a> Board<'a> {
    pub fn new(words: Words, puzzle: &'a Puzzle, marks: &'a Marks) -> Self {
        Self { words, puzzle, symbols: Symbols::new(puzzle.start.grid(), marks) }
    }

    /// Ends the page with the task, the position and its keypad. On a free choice in `ultimate`, `zoom` is
    /// the board whose keypad was asked for.
    pub fn playing(
        self,
        mut page: Page,
        game: &Game,
        zoom: Option<SmallBoard>,
        id: &dyn Fn(KeypadKey) -> String,
    ) -> Reply {
        self.task(&mut page, game, zoom);
        page.reply(Keypad { game, symbols: self.symbols, picked: zoom, id }.rows(self.words, Vec::new()))
    }

    pub fn task(self, page: &mut Page, game: &Game, zoom: Option<SmallBoard>) {
        let Self { words, puzzle, symbols } = self;
        let key = if puzzle.line(game).is_empty() { "puzzle-task" } else { "puzzle-go-on" };
        page.line(&bold(say!(
            words,
            key,
            mark = symbols.plain[game.turn()],
            count = puzzle.moves_left(game)
        )));
        position::draw(page, words, game, &Scene::of(game, zoom), symbols);
        let guidance = match game.kind() {
            Kind::Vanish => Some(self.vanishing_order(game)),
            Kind::Shapes(_) | Kind::Ultimate(_) => position::guidance(words, game, symbols, zoom),
        };
        if let Some(guidance) = guidance {
            page.line(&guidance);
        }
        page.small_print(&words.of("rule", game.mode()));
    }

    pub fn solved(self) -> String {
        format!("✅ {}", bold(self.words.get("puzzle-solved")))
    }

    /// The winning position, and the pattern that matched.
    pub fn win(self, page: &mut Page, game: &Game) {
        position::draw(page, self.words, game, &Scene::ended(game), self.symbols);
        evidence::explain(page, self.words, game, self.symbols);
    }

    /// The puzzle as it was set, and its solution.
    pub fn solution(self, page: &mut Page) {
        let Self { words, puzzle, symbols } = self;
        page.grid(grid::rows(&Scene::of(&puzzle.start, None), symbols));
        let moves = self.marked(&puzzle.solution, puzzle.start.turn(), code);
        page.line(&format!("💡 {}", say!(words, "puzzle-solution", moves = moves)));
    }

    /// Why the try that led to `game` fails.
    pub fn refutation(self, game: &Game) -> String {
        let Self { words, puzzle, symbols } = self;
        let (line, solver) = (puzzle.line(game), puzzle.start.turn());
        let (right, wrong) = line.split_at(line.len().saturating_sub(1) / 2 * 2);
        let is_lost = matches!(game.finish(), Some(Finish::Won(_)));
        let reason = match *wrong {
            [played, answer] => {
                let key = if is_lost { "puzzle-refuted-loses" } else { "puzzle-refuted" };
                say!(
                    words,
                    key,
                    played = code(played),
                    mark = symbols.plain[solver.other()],
                    answer = code(answer)
                )
            }
            [played] => {
                say!(
                    words,
                    if is_lost { "puzzle-refuted-at-once" } else { "puzzle-refuted-draws" },
                    played = code(played)
                )
            }
            _ => String::new(),
        };
        let before = (!right.is_empty()).then(|| self.marked(right, solver, code));
        format!("🚫 {}", facts(before.into_iter().chain([reason])))
    }

    /// The order in which the marks will vanish. A player would remember it, but a solver never saw it.
    fn vanishing_order(self, game: &Game) -> String {
        let oldest = game.kind().vanished(game.moves().len());
        let marks = self.marked(&game.moves()[oldest..], Mark::at_ply(oldest), bold);
        format!("{FADING} {}", say!(self.words, "puzzle-vanishing", marks = marks))
    }

    /// Moves by turns, each after its side's symbol.
    fn marked(self, cells: &[Cell], first: Mark, style: fn(Cell) -> String) -> String {
        let moves = cells.iter().zip([first, first.other()].into_iter().cycle());
        let marked =
            |(&cell, mark)| isolated(self.words, format!("{} {}", self.symbols.plain[mark], style(cell)));
        phrase(self.words, facts(moves.map(marked)))
    }
}
