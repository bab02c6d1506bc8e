//! Puzzles that a test chooses, so that it does not depend on the date.

use std::time::Duration;

use super::World;
use crate::fake::{Message, Person};

const DAY: i64 = 24 * 60 * 60;

/// As its row has it: the mode, the moves, the solution and `win_in`. Here `d3` threatens `a3` and `e3`.
pub const OPEN_THREE: &str = "'big', 'b3 a1 c3 e1', 'd3 e3 a3', 2";

pub const INSERT_ATTEMPTS: &str =
    "INSERT INTO attempts (player, day, version, tries, state, moves, guild, solved_at, streak) VALUES";

/// Counted from 1970. Just before midnight it waits for the next day, so that a test sees only one.
pub async fn today() -> i64 {
    let left = DAY - jiff::Timestamp::now().as_second() % DAY;
    if left < 120 {
        tokio::time::sleep(Duration::from_secs(left.unsigned_abs())).await;
    }
    jiff::Timestamp::now().as_second() / DAY
}

impl World {
    pub async fn store_puzzle(&self, day: i64, puzzle: &str) {
        let sql =
            format!("INSERT INTO puzzles (day, mode, moves, solution, win_in) VALUES ({day}, {puzzle})");
        self.database.execute(&sql).await;
    }

    /// With a bot running, and [`OPEN_THREE`] for the day that it returns.
    pub async fn with_puzzle() -> (Self, i64) {
        let (day, world) = (today().await, Self::running().await);
        world.store_puzzle(day, OPEN_THREE).await;
        (world, day)
    }
}

/// From the start of a try at [`OPEN_THREE`].
pub async fn solve(person: &Person, board: &Message) -> Message {
    let board = person.presses(board, "d3").await;
    person.presses(&board, if board.button("a3").is_some() { "a3" } else { "e3" }).await
}
