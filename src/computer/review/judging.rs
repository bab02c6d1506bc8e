//! Judges one move, from what is known of the positions before it and after it.

use std::collections::HashSet;

use super::analysis::{Assessment, Blunder, Mistake, Worth};
use super::outlooks::Outlook;
use crate::computer::engine::{CLEAR_MARGIN, Engine};
use crate::computer::forcing;
use crate::computer::position::Position;
use crate::game::{Cell, Score};

/// A person can be expected to see a win in this many moves, for either side.
const PLAIN_SIGHT: u8 = 2;

pub(super) fn assess(engine: impl Engine, before: &Outlook, played: Cell, after: &Outlook) -> Assessment {
    let value = after.value.map(|value| -value);
    let worth = match (mistake(engine, before, after), value) {
        (Some(mistake), _) => Worth::Mistake(mistake),
        (None, Some(Score::Win)) if after.game.finish().is_some() => Worth::Wins,
        (None, Some(kept)) if value == before.value => Worth::Keeps(kept),
        (None, _) => opinion(before, played, after),
    };
    Assessment { worth, value, distance: after.distance.filter(|&moves| moves > 0) }
}

fn mistake(engine: impl Engine, before: &Outlook, after: &Outlook) -> Option<Mistake> {
    let position = engine.position(&before.game);
    let fall = before.value.zip(after.value.map(|value| -value)).filter(|(from, to)| to < from);
    let keeping = before.keeping.filter(|_| fall.is_some());
    let plain =
        missed_win(&position, before, after).or_else(|| allowed_win(engine, &position, keeping, after));
    let (blunder, better) = match (plain, before.wins_in(), fall) {
        (Some((blunder, better)), ..) => (blunder, Some(better)),
        (None, _, None) => return None,
        (None, Some(moves), _) => (Blunder::MissedWin(moves), keeping),
        (None, None, Some((Score::Win, _))) => (Blunder::ThrewWin, keeping),
        (None, None, Some(_)) => (Blunder::ThrewDraw, keeping),
    };
    Some(Mistake { blunder, better, fall })
}

/// A win in plain sight, even if the move still wins later.
fn missed_win(position: &impl Position, before: &Outlook, after: &Outlook) -> Option<(Blunder, Cell)> {
    let moves = before.wins_in().filter(|&moves| moves <= PLAIN_SIGHT)?;
    if (after.value, after.distance) == (Some(Score::Loss), Some(moves - 1)) {
        return None;
    }
    Some((Blunder::MissedWin(moves), position.cell_of(forcing::winning_steps(position, moves).next()?)))
}

/// A win in plain sight for the opponent, which another move would have prevented, even if only for a while.
fn allowed_win<E: Engine>(
    engine: E,
    position: &E::Position,
    keeping: Option<Cell>,
    after: &Outlook,
) -> Option<(Blunder, Cell)> {
    let moves = after.wins_in().filter(|&moves| moves <= PLAIN_SIGHT)?;
    let defence = forcing::longest_defence(position, engine.sight().min(PLAIN_SIGHT + 1))
        .filter(|&step| !forcing::wins_within(&position.after(step), moves))?;
    let better = keeping.unwrap_or(position.cell_of(defence));
    if moves == 0 {
        return Some((Blunder::LostAtOnce, better));
    }
    let next = engine.position(&after.game);
    let mut replies = forcing::winning_steps(&next, moves);
    let blunder = if moves == 1 {
        replies.any(|step| next.cell_of(step) == better && next.can_win_now()).then_some(Blunder::MissedBlock)
    } else {
        replies
            .find(|&step| is_forked(&next.after(step)))
            .map(|step| Blunder::AllowedFork(next.cell_of(step)))
    };
    Some((blunder.unwrap_or(Blunder::AllowedWin(moves)), better))
}

/// Whether the side to move could block in two cells, in each of which the opponent would otherwise win.
fn is_forked(position: &impl Position) -> bool {
    let mut threats = HashSet::new();
    for next in position.steps().map(|step| position.after(step)).filter(|next| next.result().is_none()) {
        let wins = next.steps().filter(|&step| next.after(step).result() == Some(Score::Loss));
        threats.extend(wins.map(|step| next.cell_of(step)));
    }
    position.steps().filter(|&step| threats.contains(&position.cell_of(step))).count() >= 2
}

/// The move played is judged by the search of the next position, since the search of this one spends little
/// on a move that it dislikes.
fn opinion(before: &Outlook, played: Cell, after: &Outlook) -> Worth {
    let opponents_share = after.value.map(Score::points).or(after.estimates.first().map(|best| best.share));
    let is_proved_lost = after.value == Some(Score::Win);
    let best = before.estimates.iter().find(|estimate| estimate.cell != played || !is_proved_lost);
    let Some((best, opponents_share)) = best.filter(|best| best.cell != played).zip(opponents_share) else {
        return Worth::Reasonable;
    };
    let cost = best.share - (1.0 - opponents_share);
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "it is from 0 to 100")]
    if cost > CLEAR_MARGIN {
        Worth::Doubtful { better: best.cell, cost: (100.0 * cost) as u8 }
    } else {
        Worth::Reasonable
    }
}
