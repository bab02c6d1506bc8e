//! The ids that the bot makes itself.

use crate::base::id_types;

id_types!(MatchId, ArenaId);
