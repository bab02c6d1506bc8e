//! The pattern for a set of cells: it captures the mark in the first, and demands it again in the others.
//!
//! On 3×3, the left column is `^([^.])..\1..\1..$`. The anchors keep each cell in its place.

use std::sync::{Arc, LazyLock};

use fancy_regex::Regex;
use hashlink::LruCache;
use parking_lot::Mutex;

use super::{Mark, places};

const CAPTURE: &str = "([^.])";
const AGAIN: &str = r"\1";

/// All games share these, which take about 7 MB at most. Compiling one again takes microseconds.
static COMPILED: LazyLock<Mutex<LruCache<Pattern, Arc<Regex>>>> =
    LazyLock::new(|| LruCache::new(1000).into());

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Pattern {
    /// A bit for each, in reading order.
    pub cells: u64,
    /// The length of the flattened board.
    pub area: usize,
}

impl Pattern {
    pub fn source(self) -> String {
        // A long run of dots is hard to count by eye, and wraps on a phone. On 3×3 none is long enough to matter.
        let skip =
            |cells| if self.area > 9 && cells > 3 { format!(".{{{cells}}}") } else { ".".repeat(cells) };
        let (mut source, mut next) = (String::from("^"), 0);
        for place in places(self.cells) {
            source += &skip(place - next);
            source += if next == 0 { CAPTURE } else { AGAIN };
            next = place + 1;
        }
        source + &skip(self.area - next) + "$"
    }

    /// The flattened board that a typed pattern describes, with `X` for each of its cells.
    pub fn picture_of(source: &str) -> Option<String> {
        let (before, after) = source.strip_prefix('^')?.strip_suffix('$')?.split_once(CAPTURE)?;
        let skips = [before].into_iter().chain(after.split(AGAIN)).map(|skip| {
            let cells = match skip.strip_prefix(".{").and_then(|rest| rest.strip_suffix('}')) {
                Some(count) => count.parse::<u8>().ok()?.into(),
                None => skip.bytes().all(|byte| byte == b'.').then_some(skip.len())?,
            };
            Some(".".repeat(cells))
        });
        Some(skips.collect::<Option<Vec<_>>>()?.join("X"))
    }

    /// The mark that it captures, if it matches.
    pub fn find(self, board: &str) -> Option<Mark> {
        // The only error is too much backtracking, and these patterns never backtrack.
        let captured = self.compiled().captures(board).ok()??.get(1)?.as_str();
        Mark::BOTH.into_iter().find(|&mark| captured.starts_with(Mark::letter(Some(mark))))
    }

    fn compiled(self) -> Arc<Regex> {
        if let Some(regex) = COMPILED.lock().get(&self) {
            return Arc::clone(regex);
        }
        let regex = Arc::new(Regex::new(&self.source()).expect("written patterns are valid"));
        COMPILED.lock().insert(self, Arc::clone(&regex));
        regex
    }
}
