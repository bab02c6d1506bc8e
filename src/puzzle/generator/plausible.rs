//! Games between two casual players, who see a threat and have some eye for position.

use crate::computer::Position;
use crate::game::Cell;

/// A player picks the best of this many moves that do not lose at once.
const MOVES_CONSIDERED: usize = 3;

pub(super) struct PlausibleGame<P> {
    pub position: P,
    pub moves: Vec<Cell>,
    noise: u64,
}

impl<P: Position> PlausibleGame<P> {
    pub fn new(position: P, seed: u64) -> Self {
        Self { position, moves: Vec::new(), noise: seed }
    }

    /// Returns false, and plays nothing, once every move would end the game or lose it at once.
    pub fn play_on(&mut self) -> bool {
        let position = self.position;
        let mut steps: Vec<u8> = position.steps().collect();
        let shuffled = std::iter::from_fn(|| {
            self.noise = scramble(self.noise);
            let index = self.noise.checked_rem(steps.len() as u64)?;
            Some(steps.swap_remove(index.try_into().ok()?))
        });
        let considered = shuffled.filter(|&step| is_safe(&position, step)).take(MOVES_CONSIDERED);
        let Some(step) = considered.min_by_key(|&step| position.after(step).promise()) else { return false };
        self.moves.push(position.cell_of(step));
        self.position = position.after(step);
        true
    }
}

/// Whether the game goes on after it, with no win at once for the opponent.
pub(super) fn is_safe(position: &impl Position, step: u8) -> bool {
    let next = position.after(step);
    next.result().is_none() && !next.can_win_now()
}

/// One step of the `SplitMix64` generator.
pub(super) fn scramble(number: u64) -> u64 {
    let spread = |number: u64, shift: u32, factor: u64| (number ^ number >> shift).wrapping_mul(factor);
    let mixed = spread(number.wrapping_add(0x9e37_79b9_7f4a_7c15), 30, 0xbf58_476d_1ce4_e5b9);
    spread(spread(mixed, 27, 0x94d0_49bb_1331_11eb), 31, 1)
}
