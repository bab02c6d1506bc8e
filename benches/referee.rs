//! The referee's cost for each move, over all 5,478 positions of `classic`.

use std::collections::BTreeMap;
use std::hint::black_box;

use divan::Bencher;
use divan::counter::ItemsCount;
use fancy_regex::Regex;
use ttt_bot::game::{Game, Mode};

fn main() {
    divan::main();
}

/// Each position with the cell just played. The empty board, which has none, takes the centre.
fn positions() -> Vec<(String, usize)> {
    let mut found = BTreeMap::new();
    let mut unvisited = vec![(Game::new(Mode::Classic), 4)];
    while let Some((game, last)) = unvisited.pop() {
        if found.insert(game.flatten(), last).is_none() {
            for cell in game.legal_moves() {
                let mut next = game.clone();
                next.play(cell).unwrap();
                unvisited.push((next, usize::from(cell.row() * 3 + cell.column())));
            }
        }
    }
    assert_eq!(found.len(), 5_478);
    found.into_iter().collect()
}

fn measure(bencher: Bencher<'_, '_>, has_line: impl Fn(&str, usize) -> bool) {
    let positions = positions();
    bencher
        .counter(ItemsCount::new(positions.len()))
        .bench_local(|| positions.iter().filter(|(board, last)| has_line(black_box(board), *last)).count());
}

#[divan::bench]
fn referee(bencher: Bencher<'_, '_>) {
    let referee = Mode::Classic.referee();
    measure(bencher, |board, last| referee.lines_through(board, last).next().is_some());
}

/// The referee's own eight patterns, without their anchors.
#[divan::bench]
fn eight_unanchored_patterns(bencher: Bencher<'_, '_>) {
    let lines = (0..9).flat_map(|cell| Mode::Classic.referee().lines_through("XXXXXXXXX", cell));
    let sources: std::collections::BTreeSet<_> =
        lines.map(|line| line.pattern().trim_matches(['^', '$'])).collect();
    let patterns: Vec<_> = sources.into_iter().map(|source| Regex::new(source).unwrap()).collect();
    assert_eq!(patterns.len(), 8);
    measure(bencher, |board, _| patterns.iter().any(|pattern| pattern.captures(board).unwrap().is_some()));
}
