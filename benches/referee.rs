//! What it costs to find a line, over the 5,477 positions of `classic` that follow a move.
//!
//! Every case starts from the game, so each pays for flattening it.

use std::collections::{BTreeMap, BTreeSet};
use std::hint::black_box;

use divan::Bencher;
use divan::counter::ItemsCount;
use fancy_regex::Regex;
use ttt_bot::game::{Game, Line, Mode};

/// Of those positions, the ones that hold a line.
const WON: usize = 942;

fn main() {
    divan::main();
}

/// Each with the cell just played.
fn positions() -> Vec<(Game, usize)> {
    let (mut found, mut unvisited) = (BTreeMap::new(), vec![Game::new(Mode::Classic)]);
    while let Some(game) = unvisited.pop() {
        for cell in game.legal_moves() {
            let mut next = game.clone();
            next.play(cell).unwrap();
            let last = usize::from(cell.row() * 3 + cell.column());
            if found.insert(next.flatten(), (next.clone(), last)).is_none() {
                unvisited.push(next);
            }
        }
    }
    assert_eq!(found.len(), 5_477);
    found.into_values().collect()
}

fn measure(bencher: Bencher<'_, '_>, has_line: impl Fn(&str, usize) -> bool) {
    let positions = positions();
    let won = || positions.iter().filter(|(game, last)| has_line(&black_box(game).flatten(), *last)).count();
    assert_eq!(won(), WON);
    bencher.counter(ItemsCount::new(positions.len())).bench_local(won);
}

/// As the bot does it: two to four of the patterns.
#[divan::bench]
fn patterns_through_the_last_move(bencher: Bencher<'_, '_>) {
    let referee = Mode::Classic.referee();
    measure(bencher, |board, last| referee.lines_through(board, last).next().is_some());
}

#[divan::bench]
fn all_eight_patterns(bencher: Bencher<'_, '_>) {
    let referee = Mode::Classic.referee();
    let lines = (0..9).flat_map(|cell| referee.lines_through("XXXXXXXXX", cell));
    let sources: BTreeSet<_> = lines.map(Line::pattern).collect();
    let patterns: Vec<_> = sources.into_iter().map(|source| Regex::new(&source).unwrap()).collect();
    assert_eq!(patterns.len(), 8);
    measure(bencher, |board, _| patterns.iter().any(|pattern| pattern.captures(board).unwrap().is_some()));
}

#[divan::bench]
fn a_loop_over_all_eight_lines(bencher: Bencher<'_, '_>) {
    let starts_and_strides = [(0, 1), (3, 1), (6, 1), (0, 3), (1, 3), (2, 3), (0, 4), (2, 2)];
    measure(bencher, |board, _| {
        starts_and_strides.iter().any(|&(start, stride)| {
            let [a, b, c] = [0, 1, 2].map(|step| board.as_bytes()[start + step * stride]);
            a != b'.' && a == b && b == c
        })
    });
}
