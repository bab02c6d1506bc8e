//! A connection on loan from the pool.

use std::ops::{Deref, DerefMut};

use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyConnection};
use tokio::time::Instant;

pub(super) struct Lease {
    pub connection: PoolConnection<Any>,
    pub deadline: Instant,
}

/// The pool pings a returned connection with no time limit, so a server that has vanished
/// without a word would keep its place in the pool until TCP gave up.
impl Drop for Lease {
    fn drop(&mut self) {
        if self.connection.backend_name() == "PostgreSQL" && Instant::now() >= self.deadline {
            self.connection.close_on_drop();
        }
    }
}

impl Deref for Lease {
    type Target = AnyConnection;

    fn deref(&self) -> &AnyConnection {
        &self.connection
    }
}

impl DerefMut for Lease {
    fn deref_mut(&mut self) -> &mut AnyConnection {
        &mut self.connection
    }
}
