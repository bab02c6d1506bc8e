//! Every public screen fits in a message, in every language, at its largest.

use super::*;
use crate::arena::standings::{Activity, Arena, ArenaPhase, Entrant, Standings};
use crate::base::{Link, UserId};
use crate::game::{ByMark, Game, Mode};
use crate::matches::{Play, Player};
use crate::records::Tally;
use crate::screen::{Marks, Words, limits};
use crate::testing::{PLACE, assert_fits, id, longest_marks, modes_to_draw};

fn standings_of(mode: Mode, tallies: impl Iterator<Item = [i64; 3]>) -> Standings {
    let entrant = |([wins, losses, draws], number): ([i64; 3], u64)| Entrant {
        player: id(u64::MAX - number),
        tally: Tally { wins, losses, draws },
        activity: Activity::Waiting(0),
        x_surplus: 0,
        last_side: None,
        last_opponent: None,
    };
    let (ends_at, phase) = (i64::from(i32::MAX) * 1000, ArenaPhase::Open);
    let arena =
        Arena { id: id(u64::MAX), mode, starter: None, turn_seconds: 120, starts_at: 0, ends_at, phase };
    Standings::new(arena, tallies.zip(0..).map(entrant).collect(), Vec::new())
}

#[test]
fn a_full_arenas_standings_fit_with_any_game_and_marks() {
    for (mode, count) in modes_to_draw().into_iter().flat_map(|mode| [(mode, 0), (mode, 100)]) {
        let mut game = Game::new(mode);
        while let Some(&cell) = game.legal_moves().last() {
            game.play(cell).unwrap();
        }
        let players = ByMark::from_fn(|mark| Player::Person(id(u64::MAX - mark as u64)));
        let featured = Some(Play::new(players, game.rewound(game.moves().len() - 1)));
        let full = Standings { featured, ..standings_of(mode, [[count; 3]; 200].into_iter()) };
        let mut signing_up = standings_of(mode, [[0; 3]; 200].into_iter());
        signing_up.arena.phase = ArenaPhase::SignUp;
        for words in Words::all() {
            for marks in [Marks::default(), longest_marks()] {
                assert_fits(&standings(words, &full, &marks));
                assert_fits(&standings(words, &signing_up, &marks));
            }
            assert_fits(&podium(words, &full, Link { place: PLACE, message: Some(id(u64::MAX)) }));
        }
    }
}

#[test]
fn calls_are_as_few_as_their_length_and_their_pings_allow() {
    for (first, people, sizes) in
        [(1, 100, 1), (1, 101, 2), (u64::MAX - 200, 75, 1), (u64::MAX - 200, 200, 3)]
    {
        let calls = in_calls((first..first + people).map(id::<UserId>));
        assert_eq!((calls.len(), calls.concat().len() as u64), (sizes, people));
        for (words, people) in Words::all().flat_map(|words| calls.iter().map(move |people| (words, people)))
        {
            assert_fits(&call(words, id(u64::MAX), people.clone()));
            assert!(people.len() <= limits::PINGS);
        }
    }
}

#[test]
fn the_podium_says_how_each_tie_was_broken_and_nobody_ranks_by_not_playing() {
    let tallies = [[0, 0, 0], [0, 5, 0], [1, 1, 2], [1, 1, 2], [1, 0, 2], [2, 9, 0]];
    let standings = standings_of(Mode::Classic, tallies.into_iter());
    let order: Vec<_> = standings.entrants.iter().map(|entrant| u64::MAX - entrant.player.0.get()).collect();
    assert_eq!(order, [5, 4, 2, 3, 1, 0]);
    let podium = podium(Words::english(), &standings, Link { place: PLACE, message: None }).content;
    let ties: Vec<_> =
        podium.lines().filter_map(|line| line.split_once(": ")).map(|(_, reason)| reason).collect();
    assert_eq!(ties[..3], ["more wins.", "fewer games.", "joined first."]);
}
