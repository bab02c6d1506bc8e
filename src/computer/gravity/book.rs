//! The opening book for `gravity`, where a proof takes too long to find in play.
//!
//! It follows `expert`'s own moves, as either side, through every reply. `book.bin` is its entries
//! in order, seven bytes each, highest first: a position's key, two bits for its value, and three
//! for the column to play. Of a position and its mirror image, it holds the one with the lower key.

use super::board::Gravity;
use crate::computer::position::Position;
use crate::game::Score;

static BOOK: &[u8] = include_bytes!("book.bin");

const VALUES: [Score; 3] = [Score::Loss, Score::Draw, Score::Win];
const NO_COLUMN: u8 = 7;

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub value: Score,
    /// `None` where the book has the position only as the result of its own move.
    pub column: Option<u8>,
}

pub(super) fn look_up(position: Gravity) -> Option<Entry> {
    let (entries, _) = BOOK.as_chunks::<7>();
    let key_of = |entry: &[u8; 7]| entry.iter().fold(0, |key, &byte| key << 8 | u64::from(byte)) >> 5;
    let key = position.canonical().key();
    let [.., last] = entries[entries.binary_search_by_key(&key, key_of).ok()?];
    let column = Some(last & 0b111).filter(|&column| column != NO_COLUMN);
    Some(Entry {
        value: *VALUES.get(usize::from(last >> 3 & 0b11))?,
        column: column.map(|column| if key == position.key() { column } else { 6 - column }),
    })
}

/// After one of its own moves the book names no column, but it has the value of each reply.
pub(super) fn best_column(position: Gravity) -> Option<u8> {
    let Entry { value, column } = look_up(position)?;
    let keeps_value = |&step: &u8| look_up(position.after(step)).is_some_and(|next| -next.value == value);
    // In a lost position every move does, and a search finds the most stubborn.
    column.or_else(|| position.steps().find(keeps_value).filter(|_| value != Score::Loss))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;
    use std::sync::Mutex;
    use std::time::Duration;

    use super::super::solver::Solver;
    use super::super::{choice, ranked_columns};
    use super::*;
    use crate::computer::mcts::RollOut;
    use crate::computer::table::Table;

    /// The most marks on the board when the book still has a move.
    const DEPTH: u32 = 13;

    /// Calls `moves` with each layer of the book's positions, for the column to play in each.
    fn walk(mut moves: impl FnMut(&[Gravity]) -> Vec<u8>) {
        let replies =
            |position: Gravity| position.steps().map(|column| position.after(column)).collect::<Vec<_>>();
        let (mut layer, mut next) = (vec![Gravity::default()], replies(Gravity::default()));
        for _ in 0..=DEPTH {
            layer.retain(|position| position.evident_result().is_none());
            layer = layer.into_iter().map(Gravity::canonical).collect();
            layer.sort_by_key(|position| position.key());
            layer.dedup();
            let played = layer.iter().zip(moves(&layer)).map(|(position, column)| position.after(column));
            (layer, next) = (next, played.flat_map(replies).collect());
        }
    }

    #[test]
    #[ignore = "rewrites book.bin, which takes minutes and 2 GB"]
    fn regenerate_the_book() {
        let table = Table::new(28);
        let solve = |position: Gravity| {
            let mut solver = Solver::new(&table, None);
            let columns = ranked_columns(position, Duration::MAX, &mut fastrand::Rng::with_seed(0));
            let (column, value) = choice::choose(&mut solver, position, &columns);
            (column, value.unwrap())
        };
        let book = Mutex::new(BTreeMap::new());
        walk(|layer| {
            let unsolved = Mutex::new(layer.iter().copied());
            let take = || unsolved.lock().unwrap().next();
            std::thread::scope(|threads| {
                for _ in 0..std::thread::available_parallelism().unwrap().get() {
                    threads.spawn(|| {
                        while let Some(position) = take() {
                            let (column, value) = solve(position);
                            let mut book = book.lock().unwrap();
                            book.insert(position.key(), (value, column));
                            book.entry(position.after(column).canonical().key())
                                .or_insert((-value, NO_COLUMN));
                        }
                    });
                }
            });
            eprintln!("{} marks: {} positions", layer[0].marks(), layer.len());
            let book = book.lock().unwrap();
            layer.iter().map(|position| book[&position.key()].1).collect()
        });
        let entries = book.into_inner().unwrap().into_iter().flat_map(|(key, (value, column))| {
            (key << 5 | (value as u64) << 3 | u64::from(column)).to_be_bytes().into_iter().skip(1)
        });
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/computer/gravity/book.bin");
        std::fs::write(path, entries.collect::<Vec<_>>()).unwrap();
    }

    fn value_of(position: Gravity) -> Score {
        position.evident_result().unwrap_or_else(|| look_up(position).unwrap().value)
    }

    #[test]
    fn the_book_answers_every_reply_with_a_move_that_keeps_the_value() {
        walk(|layer| {
            let played = |&position: &Gravity| {
                let Entry { value, column } = look_up(position).unwrap();
                let (column, mirror) = (column.unwrap(), position.mirrored());
                let next = position.after(column);
                assert_eq!(look_up(next).unwrap().value, -value);
                // Each reply was solved apart from this position, so they check each other.
                if position.marks() + 2 <= DEPTH {
                    assert_eq!(next.steps().map(|reply| value_of(next.after(reply))).min(), Some(value));
                }
                let mirrored_move = mirror.after(look_up(mirror).unwrap().column.unwrap());
                assert_eq!(mirrored_move.canonical(), next.canonical());
                column
            };
            layer.iter().map(played).collect()
        });
    }

    /// As Victor Allis and James Allen found them in 1988.
    #[test]
    fn the_openings_have_their_known_values() {
        use Score::{Draw, Loss, Win};
        let for_x = |column| -look_up(Gravity::default().after(column)).unwrap().value;
        assert_eq!([0, 1, 2, 3, 4, 5, 6].map(for_x), [Loss, Loss, Draw, Win, Draw, Loss, Loss]);
    }
}
