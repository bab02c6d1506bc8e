//! An arena's standings and podium, and one person's place in it.

#![warn(clippy::wildcard_enum_match_arm)]

use super::buttons::{Key, Press};
use super::standings::{ArenaId, ArenaPhase, Entrant, Standings};
use crate::base::{Link, Place, UserId};
use crate::records::{MEDALS, tally};
use crate::screen::{Button, Page, Reply, Style, Words, bold, facts, link, mention, relative_time, say};

pub(super) const BADGE: &str = "🏟️";
const LEADERS_SHOWN: usize = 10;
/// Enough for the line that counts the games that did not fit.
const ROOM_FOR_THE_REST: usize = 150;

pub(super) fn standings(words: Words, place: Place, standings: &Standings) -> Reply {
    let Standings { arena, entrants, games } = standings;
    let mut page = Page::new(words);
    let status = match arena.phase {
        ArenaPhase::Open => say!(words, "arena-ends", time = relative_time(arena.ends_at / 1000)),
        ArenaPhase::LastGames => words.get("arena-last-games"),
        ArenaPhase::Finished => words.get("arena-finished"),
    };
    page.line(&facts([
        format!("{BADGE} {}", bold(words.get("arena"))),
        words.of("mode", arena.mode),
        status,
    ]));
    if arena.phase == ArenaPhase::Open && entrants.iter().all(|entrant| entrant.games() == 0) {
        page.line(&words.get("arena-how"));
        page.small_print(&format!(
            "{} {}",
            words.of("rule", arena.mode),
            say!(words, "arena-rules", time = words.duration(arena.turn_seconds()))
        ));
    }
    for (entrant, rank) in entrants.iter().take(LEADERS_SHOWN).zip(1..) {
        page.line(&score_line(words, &bold(format!("{rank}.")), *entrant));
    }
    if !entrants.is_empty() {
        let waiting = (arena.phase == ArenaPhase::Open)
            .then(|| say!(words, "arena-waiting", count = standings.waiting().count()));
        page.small_print(&facts(
            [say!(words, "arena-players", count = entrants.len())].into_iter().chain(waiting),
        ));
    }

    for (shown, game) in games.iter().filter(|game| game.message.is_some()).enumerate() {
        let versus = say!(words, "versus", x = mention(game.players.x), o = mention(game.players.o));
        let line = format!("⚔️ {versus} {}", link(Link { place, message: game.message }));
        if !page.has_room_for(&line, ROOM_FOR_THE_REST) {
            page.small_print(&say!(words, "arena-more-games", count = games.len() - shown));
            break;
        }
        page.small_print(&line);
    }

    let mut row = vec![button(words, arena.id, Key::OwnPlace, "button-own-place")];
    if arena.phase == ArenaPhase::Open {
        row.insert(0, join_button(words, arena.id, "button-play"));
        row.push(button(words, arena.id, Key::End, "button-end").style(Style::Danger));
    }
    page.reply(vec![row])
}

pub(super) fn podium(words: Words, standings: &Standings, to_standings: Link) -> Reply {
    let mut page = Page::new(words);
    page.line(&facts([
        format!("{BADGE} {}", bold(words.get("arena-over"))),
        words.of("mode", standings.arena.mode),
    ]));
    if standings.entrants.is_empty() {
        page.line(&words.get("arena-no-games"));
        return page.reply(Vec::new());
    }
    for (medal, entrant) in MEDALS.into_iter().zip(&standings.entrants) {
        page.line(&score_line(words, medal, *entrant));
    }
    point_to_standings(&mut page, words, to_standings);
    let row = vec![button(words, standings.arena.id, Key::OwnPlace, "button-own-place")];
    Reply { pings: Vec::from_iter(standings.leader()), ..page.reply(vec![row]) }
}

pub(super) fn own_place(words: Words, standings: &Standings, player: UserId, to_standings: Link) -> Reply {
    let (mut page, mut row, id) = (Page::new(words), Vec::new(), standings.arena.id);
    if let Some(game) = standings.games.iter().find(|game| game.has(player)) {
        page.line(&format!(
            "⚔️ {} {}",
            words.get("arena-playing"),
            link(Link { message: game.message, ..to_standings })
        ));
    } else if standings.waiting().any(|entrant| entrant.player == player) {
        page.line(&format!("⏳ {}", words.get("arena-queued")));
        row.push(button(words, id, Key::Leave, "button-leave"));
    } else if standings.arena.phase == ArenaPhase::Open {
        page.line(&words.get("arena-not-queued"));
        row.push(join_button(words, id, "button-play"));
    }
    let own = standings
        .entrants
        .iter()
        .zip(1..)
        .find(|(entrant, _)| entrant.player == player && entrant.games() > 0);
    if let Some((entrant, rank)) = own {
        let place = say!(words, "arena-place", rank = rank, count = standings.entrants.len());
        page.line(&facts([place, points(words, *entrant), tally(words, entrant.tally)]));
    } else if standings.arena.phase != ArenaPhase::Open {
        page.line(&words.get("arena-no-place"));
    }
    point_to_standings(&mut page, words, to_standings);
    page.reply(if row.is_empty() { Vec::new() } else { vec![row] })
}

pub(super) fn ask_end(words: Words, id: ArenaId) -> Reply {
    let confirm = Press { id, key: Key::ConfirmEnd };
    Reply::confirmation(
        words,
        &words.get("ask-end-arena"),
        confirm,
        "button-end-arena",
        "button-keep-playing",
    )
}

/// For a player's stats.
pub(crate) fn wins_line(words: Words, wins: i64) -> Option<String> {
    (wins > 0).then(|| format!("{BADGE} {}", say!(words, "stats-arenas", count = wins)))
}

pub(super) fn next_game_button(words: Words, id: ArenaId) -> Button {
    join_button(words, id, "button-next-game")
}

fn join_button(words: Words, id: ArenaId, label: &str) -> Button {
    button(words, id, Key::Join, label).style(Style::Success)
}

fn button(words: Words, id: ArenaId, key: Key, label: &str) -> Button {
    Button::new(Press { id, key }).label(words.get(label))
}

fn point_to_standings(page: &mut Page, words: Words, standings: Link) {
    page.small_print(&format!("{} {}", words.get("arena-standings"), link(standings)));
}

fn score_line(words: Words, rank: &str, entrant: Entrant) -> String {
    facts([
        format!("{rank} {}", mention(entrant.player)),
        points(words, entrant),
        tally(words, entrant.tally),
    ])
}

fn points(words: Words, entrant: Entrant) -> String {
    say!(words, "arena-points", points = bold(entrant.points()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arena::standings::{Arena, ArenaGame};
    use crate::game::{ByMark, Mode};
    use crate::records::Tally;
    use crate::testing::{assert_fits, id};

    #[test]
    fn a_full_arenas_standings_fit_and_count_the_games_left_out() {
        let tally = Tally { wins: 100, losses: 100, draws: 100 };
        let entrant = |number: u64| Entrant {
            player: id(u64::MAX - number),
            tally,
            waiting_since: Some(0),
            x_surplus: 0,
            last_side: None,
            last_opponent: None,
        };
        let game = |number: u64| ArenaGame {
            players: ByMark::from_fn(|mark| entrant(2 * number + mark as u64).player),
            message: Some(id(u64::MAX)),
        };
        let arena = Arena {
            id: id(u64::MAX),
            mode: Mode::Ultimate,
            starter: None,
            ends_at: i64::from(i32::MAX) * 1000,
            phase: ArenaPhase::Open,
        };
        let full = Standings::new(arena, (0..200).map(entrant).collect(), (0..100).map(game).collect());
        let place = Place { guild: Some(id(u64::MAX)), channel: id(u64::MAX), bot_present: true };
        for words in Words::all() {
            let reply = standings(words, place, &full);
            let linked = reply.content.matches("https://").count();
            assert_fits(&reply);
            assert!(
                linked >= 5 && reply.content.lines().last().unwrap().contains(&(100 - linked).to_string()),
                "{}",
                reply.content
            );
        }
    }
}
