//! What one person sees of an arena. `matches` draws their seat while it shows a game.

use super::parts::{BADGE, button, heading, point_to_standings, points, refresh_button, status};
use crate::arena::buttons::{Key, Press};
use crate::arena::standings::{Activity, Arena, ArenaPhase, Standings};
use crate::base::{Link, UserId};
use crate::records::tally;
use crate::screen::{Button, Page, Reply, Words, facts, say};

/// A seat with no game on it.
pub(crate) fn seat(words: Words, standings: &Standings, player: UserId, to_standings: Link) -> Reply {
    let (mut page, arena) = (Page::new(words), standings.arena);
    page.line(&heading(words, arena));
    let own = own_score(words, standings, player);
    let (line, action) = match (standings.activity(player), arena.phase) {
        (Activity::Waiting(_), _) => {
            (Some(format!("⏳ {}", words.get("arena-queued"))), Some((Key::Leave, "button-leave")))
        }
        (Activity::SignedUp, _) => {
            (Some(format!("🔔 {}", words.get("arena-will-call"))), Some((Key::Leave, "button-withdraw")))
        }
        (_, ArenaPhase::SignUp) => {
            (Some(words.get("arena-how-to-sign-up")), Some((Key::Next, "button-play")))
        }
        (_, ArenaPhase::Open) => (Some(words.get("arena-not-queued")), Some((Key::Next, "button-play"))),
        (_, ArenaPhase::LastGames | ArenaPhase::Finished) => {
            (own.is_none().then(|| words.get("arena-no-place")), None)
        }
    };
    line.iter().chain(&own).for_each(|line| page.line(line));
    if matches!(standings.activity(player), Activity::Waiting(_)) {
        page.small_print(&words.get("how-to-refresh"));
    }
    point_to_standings(&mut page, words, to_standings);
    let action = action.map(|(key, label)| button(words, arena.id, key, label));
    page.reply(vec![action.into_iter().chain([refresh_button(arena.id)]).collect()])
}

/// For under a result: the player's place and points, and the time left.
pub(crate) fn standing(words: Words, standings: &Standings, player: UserId) -> Vec<String> {
    let status = if standings.arena.phase == ArenaPhase::Finished {
        words.get("arena-over")
    } else {
        facts([words.get("arena"), status(words, standings.arena)])
    };
    own_score(words, standings, player).into_iter().chain([format!("{BADGE} {status}")]).collect()
}

pub(crate) fn next_game_on_seat(words: Words, arena: Arena) -> Option<Button> {
    (arena.phase == ArenaPhase::Open).then(|| button(words, arena.id, Key::Next, "button-next-game"))
}

pub(crate) fn ask_end(words: Words, Arena { id, phase, .. }: Arena) -> Reply {
    let (key, question) = match phase {
        ArenaPhase::SignUp | ArenaPhase::Open => (Key::ConfirmEnd, "ask-end-arena"),
        ArenaPhase::LastGames | ArenaPhase::Finished => (Key::ConfirmStop, "ask-stop-arena"),
    };
    Reply::confirmation(
        words,
        &words.get(question),
        Press { id, key },
        "button-end-arena",
        "button-keep-playing",
    )
}

/// `None` until they have a result.
fn own_score(words: Words, Standings { entrants, .. }: &Standings, player: UserId) -> Option<String> {
    let (&own, rank) =
        entrants.iter().zip(1..).find(|(entrant, _)| entrant.player == player && entrant.games() > 0)?;
    let place = say!(words, "arena-place", rank = rank, count = entrants.len());
    Some(facts([place, points(words, own), tally(words, own.tally)]))
}
