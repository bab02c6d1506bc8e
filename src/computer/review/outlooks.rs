//! Finds out what it can about each position of a game, within one allowance of time.

use std::time::{Duration, Instant};

use crate::computer::engine::{Engine, Estimate};
use crate::computer::lookahead;
use crate::computer::position::Position;
use crate::game::{Cell, Game, Score};

// These three are fractions of the time for the whole game.
/// For each proof on a first pass, which finds the easy ones.
const QUICK_PROOF: f32 = 0.005;
/// The search for the move that decided the game goes on until this.
const SEEKING_UNTIL: f32 = 0.8;
/// Once that move is found, earlier ones are proved only until this.
const EARLIER_PROOFS_UNTIL: f32 = 0.4;

/// A position, for the side to move.
pub(super) struct Outlook {
    pub game: Game,
    /// Only ever by proof.
    pub value: Option<Score>,
    /// The moves that the winner needs.
    pub distance: Option<u8>,
    /// A move that is proved to keep the value. It is looked for only where the move played did not.
    pub keeping: Option<Cell>,
    /// These are made only where something is left unproved.
    pub estimates: Vec<Estimate>,
}

/// From the empty board to the end.
pub(super) fn of_each_position(engine: impl Engine, game: &Game, time: Duration) -> Vec<Outlook> {
    let started = Instant::now();
    let until = |fraction| time.mul_f32(fraction).saturating_sub(started.elapsed());
    let mut outlooks: Vec<_> =
        (0..=game.moves().len()).map(|ply| Outlook::new(engine, game.rewound(ply))).collect();

    prove(engine, &mut outlooks, |_| time.mul_f32(QUICK_PROOF));
    prove(engine, &mut outlooks, |is_decided| {
        until(if is_decided { EARLIER_PROOFS_UNTIL } else { SEEKING_UNTIL })
    });

    let is_unproved = |ply: usize| outlooks.iter().skip(ply).take(2).any(|outlook| outlook.value.is_none());
    let mut unproved: Vec<_> = (0..outlooks.len()).filter(|&ply| is_unproved(ply)).collect();
    while let Some(ply) = unproved.pop() {
        let sharers = u32::try_from(unproved.len() + 1).unwrap_or(u32::MAX);
        outlooks[ply].estimate(engine, until(1.0) / sharers);
    }
    // An estimate can turn out to be a proof, from which others follow.
    prove(engine, &mut outlooks, |_| Duration::ZERO);
    outlooks
}

/// It works backwards, since a later position is easier and its proof helps the one before. `time` is asked
/// before each, and told whether the move that decided the game has been found.
fn prove(engine: impl Engine, outlooks: &mut [Outlook], time: impl Fn(bool) -> Duration) {
    let (mut is_decided, mut is_any_unproved) = (false, false);
    for ply in (0..outlooks.len()).rev() {
        let after = outlooks.get(ply + 1).map(|next| next.value.map(|value| -value));
        let outlook = &mut outlooks[ply];
        outlook.value = (outlook.value)
            .or(after.flatten().filter(|&value| value == Score::Win))
            .or_else(|| engine.value(&outlook.game, time(is_decided)));
        is_any_unproved |= outlook.value.is_none();
        if after.flatten().is_some_and(|after| Some(after) < outlook.value) {
            // The table still holds the proof, so this is quick now and might not be later.
            outlook.keeping = outlook.keeping.or_else(|| outlook.move_that_keeps(engine, time(is_decided)));
            // This move decided the game, unless a later one that is unproved did.
            is_decided |= !is_any_unproved;
        }
    }
    for ply in 1..outlooks.len() {
        if outlooks[ply - 1].value == Some(Score::Loss) {
            outlooks[ply].value = Some(Score::Win);
        }
    }
}

impl Outlook {
    fn new(engine: impl Engine, game: Game) -> Self {
        let ended = game.finish().map(|finish| (Score::of(game.turn(), finish), 0));
        let (value, distance) = ended.or_else(|| engine.forced_win(&game)).unzip();
        Self { game, value, distance, keeping: None, estimates: Vec::new() }
    }

    /// In how many moves the side to move wins.
    pub fn wins_in(&self) -> Option<u8> {
        self.distance.filter(|_| self.value == Some(Score::Win))
    }

    fn estimate(&mut self, engine: impl Engine, time: Duration) {
        if self.game.finish().is_some() {
            return;
        }
        self.estimates = engine.estimates(&self.game, time);
        let are_all_proved = self.estimates.iter().all(|estimate| estimate.proven.is_some());
        let best = self.estimates.first().filter(|best| are_all_proved || best.proven == Some(Score::Win));
        // A win that has been counted needs a move that wins as soon, which this one may not.
        if let Some(best) = best.filter(|_| self.distance.is_none()) {
            (self.value, self.keeping) = (best.proven, self.keeping.or(Some(best.cell)));
        }
    }

    /// A win that has been counted gets a move that wins as soon as that.
    fn move_that_keeps(&self, engine: impl Engine, time: Duration) -> Option<Cell> {
        let (position, value) = (engine.position(&self.game), self.value?);
        let mut steps: Vec<_> = position.steps().collect();
        steps.sort_by_cached_key(|&step| lookahead::glance(&position.after(step)));
        let mut games = steps.into_iter().filter_map(|step| {
            let (mut next, cell) = (self.game.clone(), position.cell_of(step));
            next.play(cell).ok().map(|()| (cell, next))
        });
        if let Some(moves) = self.wins_in() {
            let wins_as_soon = |next: Game| {
                let next = Self::new(engine, next);
                (next.value, next.distance) == (Some(Score::Loss), Some(moves - 1))
            };
            return games.find_map(|(cell, next)| wins_as_soon(next).then_some(cell));
        }
        let games: Vec<_> = games.collect();
        [Duration::ZERO, time / 8].into_iter().find_map(|time| {
            games.iter().find_map(|(cell, next)| (engine.value(next, time) == Some(-value)).then_some(*cell))
        })
    }
}
