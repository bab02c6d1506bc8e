//! Boards, reminders, offers and posts, as updates for the outbox.

use std::sync::Arc;

use super::outbox::{Content, Status, Update};
use crate::app::App;
use crate::model::{
    ArenaPhase, Arrival, Board, Day, Match, OfferMessage, OfferState, Post, PostContent, Rematch, Stage,
    Subject, Topic,
};
use crate::view::{Reply, View};

struct BoardContent {
    app: Arc<App>,
    view: View,
    board: Board,
    draw: fn(View, &Board) -> Reply,
}

struct DrawnOffer {
    reply: Reply,
    is_open: bool,
}

struct DrawnPost {
    app: Arc<App>,
    topic: Topic,
    reply: Reply,
}

/// `draw` is [`View::board`] or [`View::reminder`].
pub(super) fn board(app: &Arc<App>, view: View, board: Board, draw: fn(View, &Board) -> Reply) -> Update {
    let Match { id, place, version, turn, ref stage, ref delivery, .. } = board.match_;
    Update {
        subject: Subject::Match(id),
        place,
        version,
        turn,
        status: match stage {
            Stage::Challenge(_) | Stage::Playing(_) => Status::Open,
            Stage::Over(_, ending) if matches!(ending.rematch, Rematch::OfferedBy(_)) => {
                Status::ClosedWithOffer
            }
            Stage::Over(..) | Stage::Lapsed(..) => Status::Closed,
        },
        stored: delivery.clone(),
        spare_token: None,
        is_urgent: board.match_.is_new_pairing(),
        is_posted_anew: false,
        content: Box::new(BoardContent { app: Arc::clone(app), view, board, draw }),
    }
}

pub(super) fn offer(view: View, message: &OfferMessage) -> Update {
    let (version, is_open) = (message.state.version(), message.state == OfferState::Open);
    Update {
        subject: Subject::Offer(message.match_.id, message.offer.number),
        place: message.match_.place,
        version,
        turn: version,
        status: if is_open { Status::Open } else { Status::Closed },
        stored: message.delivery.clone(),
        spare_token: None,
        is_urgent: false,
        is_posted_anew: false,
        content: Box::new(DrawnOffer { reply: view.offer(message), is_open }),
    }
}

pub(super) fn post(app: &Arc<App>, view: View, post: Post, content: &PostContent) -> Update {
    let reply = view.post(&post, content);
    let arena = if let PostContent::Standings(standings) = content { Some(standings.arena) } else { None };
    Update {
        subject: Subject::Post(post.topic),
        place: post.place,
        version: post.version,
        turn: post.version,
        status: if arena.is_some_and(|arena| arena.phase != ArenaPhase::Finished) {
            Status::Open
        } else {
            Status::Closed
        },
        stored: post.delivery,
        spare_token: None,
        is_urgent: false,
        // Only a post proves that the bot may post.
        is_posted_anew: matches!(post.topic, Topic::Daily(..)),
        content: Box::new(DrawnPost { app: Arc::clone(app), topic: post.topic, reply }),
    }
}

impl Content for DrawnOffer {
    fn draw(&self) -> Reply {
        self.reply.clone()
    }

    fn is_worth_posting(&self) -> bool {
        self.is_open
    }

    fn settle(&self, _: Arrival) {}
}

impl Content for DrawnPost {
    fn draw(&self) -> Reply {
        self.reply.clone()
    }

    fn is_worth_posting(&self) -> bool {
        !matches!(self.topic, Topic::Daily(_, day) if day < Day::today())
    }

    fn settle(&self, arrival: Arrival) {
        self.app.note_post_arrival(self.topic, arrival);
    }
}

impl Content for BoardContent {
    fn draw(&self) -> Reply {
        match self.app.deadline(&self.board.match_) {
            deadline if deadline == self.board.deadline => (self.draw)(self.view, &self.board),
            deadline => (self.draw)(self.view, &Board { deadline, ..self.board.clone() }),
        }
    }

    fn is_worth_posting(&self) -> bool {
        !matches!(self.board.match_.stage, Stage::Lapsed(..))
    }

    fn settle(&self, arrival: Arrival) {
        self.app.note_arrival(&self.board.match_, arrival);
    }
}
