//! Offers and their messages. One is made or closed by the transaction that changes its match.

use super::error::Result;
use super::row::{Row, readable};
use super::statement::Statement;
use super::{Session, delivery};
use crate::base::Named;
use crate::model::{Match, MatchId, Offer, OfferMessage, OfferState, Stage};

impl Session<'_> {
    pub async fn offer(self, match_: &Match, number: u32) -> Result<Option<OfferMessage>> {
        let query = Statement::new("SELECT * FROM offers WHERE match_id = $id AND offer_number = $number");
        let rows = self.read(query.with("id", match_.id).with("number", number)).await?;
        Ok(readable(&rows, |row| read_message(row, match_)).pop())
    }

    /// Those whose message is behind, or has a spare to delete.
    pub async fn owed_offers(self) -> Result<Vec<OfferMessage>> {
        let rows = self.read(Statement::new("SELECT * FROM offers WHERE owed IS NOT NULL")).await?;
        let sql = "SELECT * FROM matches WHERE id IN (SELECT match_id FROM offers WHERE owed IS NOT NULL)";
        let matches = if rows.is_empty() { Vec::new() } else { self.matches(Statement::new(sql)).await? };
        let with_its_match = |row: &Row| {
            let id: MatchId = row.id("match_id")?;
            matches.iter().find(|match_| match_.id == id).map(|match_| read_message(row, match_)).transpose()
        };
        Ok(readable(&rows, with_its_match).into_iter().flatten().collect())
    }
}

/// What this change of a match does to an offer, if anything.
pub(super) fn change(previous: &Stage, next: &Match) -> Option<Statement> {
    let (offer, state) = Offer::changed(previous, &next.stage)?;
    let sql = if state == OfferState::Open {
        "INSERT INTO offers (match_id, offer_number, offer_kind, offer_by, state, owed) \
         VALUES ($id, $offer_number, $offer_kind, $offer_by, $state, $version) ON CONFLICT DO NOTHING"
    } else {
        "UPDATE offers SET state = $state, owed = $version WHERE match_id = $id AND offer_number = $offer_number"
    };
    let statement = with_offer(Statement::new(sql), Some(offer));
    Some(statement.with("id", next.id).with_text("state", state.name()).with("version", state.version()))
}

/// `matches` and `offers` name these columns alike.
pub(super) fn with_offer(statement: Statement, offer: Option<Offer>) -> Statement {
    statement
        .with("offer_number", offer.map(|offer| offer.number))
        .with_text("offer_kind", offer.map(|offer| offer.kind.name()))
        .with_text("offer_by", offer.map(|offer| offer.by.name()))
}

pub(super) fn read(row: &Row) -> Result<Offer> {
    Ok(Offer { number: row.get("offer_number")?, kind: row.named("offer_kind")?, by: row.named("offer_by")? })
}

fn read_message(row: &Row, match_: &Match) -> Result<OfferMessage> {
    let delivery = delivery::read(row, "message")?;
    Ok(OfferMessage { match_: match_.clone(), offer: read(row)?, state: row.named("state")?, delivery })
}
