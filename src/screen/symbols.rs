//! The emoji that stand for the two sides, and for an empty cell.

use super::marks::Marks;
use crate::game::{ByMark, Grid};

#[derive(Clone, Copy)]
pub(crate) struct Symbols<'a> {
    pub plain: ByMark<&'a str>,
    pub in_line: ByMark<&'a str>,
    pub just_played: ByMark<&'a str>,
    pub empty: &'static str,
    pub are_the_servers_own: bool,
}

/// Among many marks, two of one colour cannot be told apart at a glance.
const LARGE: ByMark<&str> = ByMark { x: "❌", o: "🔵" };
const LARGE_JUST_PLAYED: ByMark<&str> = ByMark { x: "🟥", o: "🟦" };
const LARGE_LIT: ByMark<&str> = ByMark { x: "❎", o: "🟢" };
const SMALL_LIT: ByMark<&str> = ByMark { x: "❎", o: "🅾️" };
/// A server's own marks have no lit form, and on a large board a line is hard to find without one.
pub(super) const ANY_LINE: &str = "❇️";

pub(super) const SMALL_EMPTY: &str = "⬜";
/// Dozens of white squares would outshine the marks on a dark theme, and black ones on a light theme.
const LARGE_EMPTY: &str = "▫️";
/// For a server that has taken [`LARGE_EMPTY`] as a mark.
pub(super) const SPARE_EMPTY: &str = "◽";

impl<'a> Symbols<'a> {
    pub fn new(grid: Grid, marks: &'a Marks) -> Self {
        let (own, are_the_servers_own) = (marks.shown(), !marks.are_default());
        let (plain, in_line, just_played) = match (are_the_servers_own, grid.is_large()) {
            (false, false) => (Marks::DEFAULT, SMALL_LIT, Marks::DEFAULT),
            (false, true) => (LARGE, LARGE_LIT, LARGE_JUST_PLAYED),
            (true, false) => (own, own, own),
            (true, true) => (own, ByMark::from_fn(|_| ANY_LINE), own),
        };
        let empty = match (grid.is_large(), [own.x, own.o].contains(&LARGE_EMPTY)) {
            (false, _) => SMALL_EMPTY,
            (true, false) => LARGE_EMPTY,
            (true, true) => SPARE_EMPTY,
        };
        Self { plain, in_line, just_played, empty, are_the_servers_own }
    }
}
