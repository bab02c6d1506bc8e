//! What everyone sees of an arena: its standings, the call at its start, and its podium.

use super::parts::{BADGE, button, end_button, heading, point_to_standings, points};
use crate::arena::buttons::Key;
use crate::arena::standings::{ArenaId, ArenaPhase, Entrant, Standings};
use crate::base::{Link, Named, UserId};
use crate::game::Mark;
use crate::matches::Play;
use crate::records::{MEDALS, tally};
use crate::screen::{
    Marks, Page, Reply, Scene, Symbols, Words, bold, code, date_and_time, facts, limits, mention, phrase,
    position, rules, say,
};

const LEADERS_SHOWN: usize = 10;
/// Room for the rest of a call, in any language.
const CALL_WITHOUT_MENTIONS: usize = 120;

pub(crate) fn standings(words: Words, standings: &Standings, marks: &Marks) -> Reply {
    let Standings { arena, entrants, featured, .. } = standings;
    let mut row = vec![button(words, arena.id, Key::OwnPlace, "button-own-place")];
    if arena.phase != ArenaPhase::Finished {
        // After pairing has stopped, Play still brings back a player's seat.
        row.insert(0, button(words, arena.id, Key::Play, "button-play"));
        row.push(end_button(words, arena.id));
    }
    Reply::with_marks(marks, |marks| {
        let mut page = Page::new(words);
        page.line(&heading(words, *arena));
        explain(&mut page, words, standings);
        if arena.phase != ArenaPhase::SignUp {
            for (entrant, rank) in entrants.iter().take(LEADERS_SHOWN).zip(1..) {
                page.line(&score_line(words, &bold(format!("{rank}.")), *entrant));
            }
        }
        if !entrants.is_empty() {
            page.small_print(&counts(words, standings));
        }
        if let Some(play) = featured {
            draw_game(&mut page, words, play, marks);
        }
        page.reply(vec![row.clone()])
    })
}

/// Until there is a result to show.
fn explain(page: &mut Page, words: Words, standings: &Standings) {
    let arena = standings.arena;
    match arena.phase {
        ArenaPhase::SignUp => {
            let length = u32::try_from((arena.ends_at - arena.starts_at) / 1000).unwrap_or_default();
            page.line(&format!(
                "📅 {}",
                facts([date_and_time(arena.starts_at / 1000), words.duration(length)])
            ));
            page.line(&words.get("arena-how-to-sign-up"));
        }
        ArenaPhase::Open if standings.leader().is_none() => page.line(&words.get("arena-how")),
        ArenaPhase::Open | ArenaPhase::LastGames | ArenaPhase::Finished => {
            return arena.mode.custom().into_iter().for_each(|own| page.small_print(&code(own)));
        }
    }
    let scoring = say!(words, "arena-rules", time = words.duration(arena.turn_seconds));
    match arena.mode.custom() {
        None => page.small_print(&format!("{} {scoring}", words.of("rule", arena.mode))),
        Some(own) => {
            // A message has no room for both the largest drawings and the largest board.
            match standings.featured {
                None => page.in_small_print(|page| rules::draw(page, words, &own)),
                Some(_) => page.small_print(&code(own)),
            }
            page.small_print(&scoring);
        }
    }
}

fn counts(words: Words, standings: &Standings) -> String {
    let (count, phase) = (standings.entrants.len(), standings.arena.phase);
    let all = say!(
        words,
        if phase == ArenaPhase::SignUp { "arena-signed-up" } else { "arena-players" },
        count = count
    );
    let waiting =
        (phase == ArenaPhase::Open).then(|| say!(words, "arena-waiting", count = standings.queue().count()));
    facts([all].into_iter().chain(waiting))
}

fn draw_game(page: &mut Page, words: Words, play: &Play, marks: &Marks) {
    let symbols = Symbols::new(play.game.grid(), marks);
    let side = |mark: Mark| {
        phrase(
            words,
            format!(
                "{} {}",
                symbols.plain[mark],
                play.players[mark].person().map(mention).unwrap_or_default()
            ),
        )
    };
    page.gap();
    page.small_print(&format!("👀 {}", words.get("arena-featured")));
    page.line(&say!(words, "versus", x = side(Mark::X), o = side(Mark::O)));
    position::draw(page, words, &play.game, &Scene::of(&play.game, None), symbols);
}

pub(crate) fn call(words: Words, id: ArenaId, people: Vec<UserId>) -> Reply {
    let mut page = Page::new(words);
    page.line(&format!("{BADGE} {}", words.get("arena-call")));
    page.small_print(&people.iter().copied().map(mention).collect::<Vec<_>>().join(" "));
    Reply { pings: people, ..page.reply(vec![vec![button(words, id, Key::Play, "button-play")]]) }
}

/// Splits people into as few calls as hold them, in any language, since a server may change its own.
pub(crate) fn in_calls(people: impl Iterator<Item = UserId>) -> Vec<Vec<UserId>> {
    let (mut calls, mut room) = (Vec::<Vec<_>>::new(), 0);
    for person in people {
        let length = mention(person).len() + 1;
        match calls.last_mut().filter(|call| length <= room && call.len() < limits::PINGS) {
            Some(call) => call.push(person),
            None => {
                room = limits::CONTENT_LENGTH - CALL_WITHOUT_MENTIONS;
                calls.push(vec![person]);
            }
        }
        room -= length;
    }
    calls
}

pub(crate) fn podium(words: Words, standings: &Standings, to_standings: Link) -> Reply {
    let Standings { arena, entrants, .. } = standings;
    let mut page = Page::new(words);
    page.line(&facts([
        format!("{BADGE} {}", bold(words.get("arena-over"))),
        rules::title(words, arena.mode),
    ]));
    if entrants.is_empty() {
        page.line(&words.get("arena-no-games"));
        return page.reply(Vec::new());
    }
    for (medal, entrant) in MEDALS.into_iter().zip(entrants) {
        page.line(&score_line(words, medal, *entrant));
    }
    // The last of these is between third place and fourth.
    for (ahead, behind) in entrants.iter().zip(&entrants[1..]).take(MEDALS.len()) {
        if let Some(reason) = ahead.tie_break(*behind) {
            let key = format!("arena-tie-{}", reason.name());
            page.small_print(&say!(
                words,
                &key,
                ahead = mention(ahead.player),
                behind = mention(behind.player)
            ));
        }
    }
    point_to_standings(&mut page, words, to_standings);
    let row = vec![button(words, arena.id, Key::OwnPlace, "button-own-place")];
    Reply { pings: Vec::from_iter(standings.leader()), ..page.reply(vec![row]) }
}

fn score_line(words: Words, rank: &str, entrant: Entrant) -> String {
    facts([
        format!("{rank} {}", mention(entrant.player)),
        points(words, entrant),
        tally(words, entrant.tally),
    ])
}
