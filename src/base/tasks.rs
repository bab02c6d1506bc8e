//! Background tasks that the process cannot do without.

use std::fmt::Display;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow};
use futures_util::FutureExt;
use tokio::task::JoinSet;

/// Dropping it ends them all.
#[derive(Default)]
pub(crate) struct Tasks(JoinSet<Result<()>>);

impl Tasks {
    pub fn spawn(&mut self, job: &'static str, task: impl Future<Output = Result<()>> + Send + 'static) {
        let caught = AssertUnwindSafe(task).catch_unwind();
        self.0
            .spawn(caught.map(move |ended| ended.unwrap_or_else(|_| Err(anyhow!("the task to {job} died")))));
    }

    /// Does `work` now, and again after each `pause`. A failure is logged as "could not `job`".
    pub fn repeat<T, F, E>(
        &mut self,
        job: &'static str,
        pause: Duration,
        owner: &Arc<T>,
        work: impl Fn(Arc<T>) -> F + Send + 'static,
    ) where
        T: Send + Sync + 'static,
        F: Future<Output = Result<(), E>> + Send,
        E: Display,
    {
        let owner = Arc::clone(owner);
        self.spawn(job, async move {
            loop {
                work(Arc::clone(&owner))
                    .await
                    .unwrap_or_else(|error| tracing::warn!("could not {job}: {error}"));
                tokio::time::sleep(pause).await;
            }
        });
    }

    /// Waits for one of them to fail or panic.
    pub async fn failure(&mut self) -> anyhow::Error {
        while let Some(ended) = self.0.join_next().await {
            if let Err(error) = ended.unwrap_or_else(|error| Err(error.into())) {
                return error;
            }
        }
        std::future::pending().await
    }

    pub async fn finish(self) {
        self.0.join_all().await;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_panic_is_a_failure_that_names_its_task() {
        let mut tasks = Tasks::default();
        tasks.spawn("register the commands", async { Ok(()) });
        tasks.spawn("ring the alarms", async { panic!("a fault in a loop") });
        assert_eq!(tasks.failure().await.to_string(), "the task to ring the alarms died");
    }
}
