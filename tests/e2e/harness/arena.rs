//! The steps of playing in an arena.

use crate::fake::{Message, Person, State};

/// Both press Play. Returns their seats, once those show a board.
pub async fn pair(standings: &Message, people: [&Person; 2]) -> [Message; 2] {
    for person in people {
        person.send_button_id(standings, &standings.rows[0][0].id).reply().await;
    }
    [people[0].seat("\u{20e3}").await, people[1].seat("\u{20e3}").await]
}

/// Each move is pressed by whoever's seat asks for one. Returns the last mover's seat.
pub async fn play_out(people: [&Person; 2], cells: &str) -> Message {
    let mut last = None;
    for cell in cells.split(' ') {
        let awaited = |state: &State| {
            people.into_iter().find_map(|person| {
                Some((person, state.seat_of(person).filter(|seat| seat.awaits(person.id))?))
            })
        };
        let (person, seat) = people[0].discord.until("a seat to ask for a move", awaited).await;
        last = Some(person.presses(&seat, cell).await);
    }
    last.unwrap()
}

pub async fn end(person: &Person, standings: &Message) -> Message {
    let question = person.presses(standings, "End").await;
    person.presses(question.privately_says("End the arena"), "End the arena").await
}

pub async fn podium(onlooker: &Person) -> Message {
    let is_podium =
        |message: &Message| message.content.contains("arena is over") && message.nameless().is_empty();
    onlooker
        .discord
        .until("the podium", |state| state.public(onlooker.channel).into_iter().find(is_podium))
        .await
}
