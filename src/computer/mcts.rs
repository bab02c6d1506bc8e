//! Monte Carlo tree search for the large games, which also proves wins, losses and draws.

use std::ops::Range;
use std::time::{Duration, Instant};

use fastrand::Rng;

use super::engine::Estimate;
use super::position::Position;
use crate::game::Score;

/// At 16 bytes each, 8 MB for a search.
const MAX_NODES: usize = 500_000;
const EXPLORATION: f32 = 0.5;
/// A leaf grows children only after this many roll-outs, which keeps the tree small.
const VISITS_TO_GROW: f32 = 3.0;
const ROUNDS_PER_CLOCK_READ: u32 = 128;
const OPINION_ROUNDS: u32 = 50_000;

/// What the search needs beyond a position's moves.
pub(super) trait RollOut: Position {
    /// Plays a move that has a little sense to it.
    fn play_plausibly(&mut self, rng: &mut Rng);

    /// The result for the side to move, if the game is over or this move can win it.
    fn evident_result(&self) -> Option<Score> {
        self.result().or_else(|| self.can_win_now().then_some(Score::Win))
    }

    /// Plays to the end, and gives the result for the side now to move.
    fn roll_out(mut self, rng: &mut Rng) -> Score {
        let mut is_askers_turn = true;
        loop {
            if let Some(value) = self.evident_result() {
                return if is_askers_turn { value } else { -value };
            }
            self.play_plausibly(rng);
            is_askers_turn = !is_askers_turn;
        }
    }
}

/// A move, with results from the view of the side that played it.
#[derive(Clone, Copy, Default)]
struct Node {
    visits: f32,
    points: f32,
    first_child: u32,
    children: u8,
    step: u8,
    proven: Option<Score>,
}

struct Tree(Vec<Node>);

/// A search stops at whichever comes first.
#[derive(Clone, Copy)]
pub(super) struct Limit {
    pub time: Duration,
    pub rounds: u32,
}

/// Every move of a game that goes on, the best first.
pub(super) fn rank(position: impl RollOut, limit: Limit, rng: &mut Rng) -> Vec<Estimate> {
    let started = Instant::now();
    let mut tree = Tree(Vec::with_capacity(MAX_NODES));
    tree.0.push(Node::default());
    tree.grow(0, &position, rng);
    tree.prove(0);
    for round in 1..=limit.rounds {
        if tree.0[0].proven.is_some()
            || round.is_multiple_of(ROUNDS_PER_CLOCK_READ) && started.elapsed() >= limit.time
        {
            break;
        }
        tree.visit(0, &position, rng);
    }

    let mut choices = tree.0[tree.children(0)].to_vec();
    let standing = |node: &Node| {
        (position.after(node.step).result() == Some(Score::Loss), node.proven.unwrap_or(Score::Draw))
    };
    choices.sort_by(|a, b| standing(b).cmp(&standing(a)).then(b.points.total_cmp(&a.points)));
    let estimate = |Node { step, proven, points, visits, .. }| Estimate {
        cell: position.cell_of(step),
        proven,
        share: proven.map_or(points / f32::max(visits, 1.0), Score::points),
    };
    choices.into_iter().map(estimate).collect()
}

/// With a fixed seed, so that an opinion varies only with the time that it is given.
pub(super) fn estimates(position: impl RollOut, time: Duration) -> Vec<Estimate> {
    rank(position, Limit { time, rounds: OPINION_ROUNDS }, &mut Rng::with_seed(0))
}

impl Tree {
    fn children(&self, parent: usize) -> Range<usize> {
        let first = self.0[parent].first_child as usize;
        first..first + usize::from(self.0[parent].children)
    }

    /// One descent from a node, whose move led to `position`. Returns the result for that move.
    fn visit(&mut self, index: usize, position: &impl RollOut, rng: &mut Rng) -> Score {
        let node = self.0[index];
        if node.proven.is_none() && node.children == 0 && node.visits >= VISITS_TO_GROW {
            self.grow(index, position, rng);
            self.prove(index);
        }
        let result = if let Some(proven) = self.0[index].proven {
            proven
        } else if let Some(child) = self.most_urgent(index) {
            let result = -self.visit(child, &position.after(self.0[child].step), rng);
            if self.0[child].proven.is_some() {
                self.prove(index);
            }
            result
        } else {
            -position.roll_out(rng)
        };
        let node = &mut self.0[index];
        node.visits += 1.0;
        node.points += result.points();
        result
    }

    fn grow(&mut self, index: usize, position: &impl RollOut, rng: &mut Rng) {
        let first = self.0.len();
        if first + 81 > MAX_NODES {
            return;
        }
        self.0.extend(position.steps().map(|step| {
            let for_opponent = position.after(step).evident_result();
            Node { step, proven: for_opponent.map(|value| -value), ..Node::default() }
        }));
        rng.shuffle(&mut self.0[first..]);
        self.0[index].children = u8::try_from(self.0.len() - first).expect("at most 81 moves");
        self.0[index].first_child = u32::try_from(first).expect("the tree is bounded");
    }

    /// A move is decided once one reply is known to win, or every reply is decided.
    fn prove(&mut self, index: usize) {
        let replies = &self.0[self.children(index)];
        let best = replies.iter().filter_map(|reply| reply.proven).max();
        if best == Some(Score::Win) || replies.iter().all(|reply| reply.proven.is_some()) {
            self.0[index].proven = best.map(|value| -value);
        }
    }

    /// The child with the highest upper confidence bound, leaving out proven losses.
    fn most_urgent(&self, parent: usize) -> Option<usize> {
        let doubt = EXPLORATION * self.0[parent].visits.max(1.0).ln().sqrt();
        let (mut best, mut best_bound) = (None, f32::MIN);
        for index in self.children(parent) {
            let child = &self.0[index];
            if child.proven == Some(Score::Loss) {
                continue;
            }
            if child.visits == 0.0 {
                return Some(index);
            }
            let bound = child.points / child.visits + doubt / child.visits.sqrt();
            if bound > best_bound {
                (best, best_bound) = (Some(index), bound);
            }
        }
        best
    }
}
