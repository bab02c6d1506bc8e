//! Many different games of one's own, each with near the most patterns that the limits allow.

use std::time::Instant;

use fastrand::Rng;
use ttt_bot::game::{Game, Mode};

use crate::harness::World;
use crate::meter;

const WAVES: u64 = 8;
const GAMES_IN_A_WAVE: u64 = 50;

/// As many shapes of seven cells as fit in the rules' length, on the largest board.
fn heavy_rules(rng: &mut Rng) -> (String, Mode) {
    let mut shape = |cells: &str, width| {
        let mut cells: Vec<_> = cells.chars().collect();
        rng.shuffle(&mut cells);
        cells.chunks(width).map(String::from_iter).collect::<Vec<_>>().join("/")
    };
    let wins = [(); 4].map(|()| shape("XXXXXXX..", 3)).join(" ");
    let text = format!("9x7 win {wins} {} {} gravity wrap", shape("XXXXXXX...", 5), shape("XXXXXXX.....", 4));
    let mode = text.parse().unwrap();
    (text, mode)
}

/// Play that puts off the end, so that many patterns are tried.
fn long_game(mode: Mode, rng: &mut Rng) -> Game {
    let mut game = Game::new(mode);
    while game.finish().is_none() {
        let mut cells = game.legal_moves();
        rng.shuffle(&mut cells);
        let after_each = cells.into_iter().map(|cell| {
            let mut next = game.clone();
            next.play(cell).unwrap();
            next
        });
        game = after_each.min_by_key(|next| next.finish().is_some()).unwrap();
    }
    game
}

/// Each game is challenged, played to its end and listed. One in ten is reviewed, and then played by `expert`.
pub async fn run() {
    let (mut world, mut rng) = (World::running().await, Rng::with_seed(1));
    let discord = world.discord.clone();
    let [mut challenges, mut moves, mut lists, mut reviews, mut experts] = [(); 5].map(|()| Vec::new());
    for wave in 0..WAVES {
        let mut patterns = 0;
        for number in (0..GAMES_IN_A_WAVE).map(|game| wave * GAMES_IN_A_WAVE + game) {
            let (rules, mode) = heavy_rules(&mut rng);
            patterns = patterns.max(mode.referee().patterns().len());
            let people = [1000, 2000].map(|id| discord.person(id + wave).in_channel(1000 + number));
            let sent = Instant::now();
            let challenge = people[0].types(&format!("/ttt start rules:{rules} first:me")).await;
            challenges.push(sent.elapsed());
            let mut board = people[1].presses(&challenge, "Join").await;
            for (cell, person) in long_game(mode, &mut rng).moves().iter().zip(people.iter().cycle()) {
                let answer = person.send_press(&board, &cell.to_string()[..1]).first_answer().await;
                moves.push(answer.latency);
                board = answer.message.unwrap();
                // The bot may call a draw before the board is full.
                if board.is_over() {
                    break;
                }
            }
            lists.push(people[0].send_command("/ttt games").first_answer().await.latency);
            if number % 10 == 0 {
                let sent = Instant::now();
                people[0].presses(&board, "🔍").await;
                reviews.push(sent.elapsed());
                let sent = Instant::now();
                people[0].types(&format!("/ttt start rules:{rules} level:expert first:opponent")).await;
                experts.push(sent.elapsed());
            }
        }
        println!("wave {wave}: up to {patterns} patterns, {:.1} MB", meter::memory(world.bot()));
    }
    let waits = [challenges, moves, lists, reviews, experts];
    for (name, waits) in ["a challenge", "a move", "/ttt games", "a review", "expert"].into_iter().zip(waits)
    {
        println!("{name}: {}", meter::spread(waits));
    }
    println!("{} late, {:.1} MB at most", discord.read(|state| state.late), meter::peak_memory(world.bot()));
}
