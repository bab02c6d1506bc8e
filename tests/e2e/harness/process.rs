//! A running bot and its log.

use std::process::{ExitStatus, Stdio};
use std::sync::Arc;

use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};
use tokio::sync::{Mutex, OwnedMutexGuard, watch};
use tokio::time::timeout;

use crate::fake::GIVE_UP;

pub struct Process {
    child: Child,
    pub(super) log: watch::Receiver<String>,
    /// Taken for each line that is read.
    reading: Arc<Mutex<()>>,
}

impl Process {
    pub fn spawn(mut command: Command) -> Self {
        let mut child = command.stdin(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(child.stderr.take().unwrap()).lines();
        let (writer, log) = watch::channel(String::new());
        let reading = Arc::new(Mutex::new(()));
        let may_read = Arc::clone(&reading);
        tokio::spawn(async move {
            while let Ok(Some(line)) = lines.next_line().await {
                drop(may_read.lock().await);
                writer.send_modify(|log| log.extend([&line, "\n"]));
            }
        });
        Self { child, log, reading }
    }

    pub fn id(&self) -> u32 {
        self.child.id().unwrap()
    }

    #[cfg(target_os = "linux")]
    pub fn threads_named(&self, name: &str) -> usize {
        let threads = std::fs::read_dir(format!("/proc/{}/task", self.id())).unwrap();
        let names =
            threads.filter_map(|thread| std::fs::read_to_string(thread.ok()?.path().join("comm")).ok());
        names.filter(|found| found.trim() == name).count()
    }

    pub fn log(&self) -> String {
        self.log.borrow().clone()
    }

    /// Nobody reads its log until this is dropped, as after Ctrl-S.
    pub async fn pause_log(&self) -> OwnedMutexGuard<()> {
        Arc::clone(&self.reading).lock_owned().await
    }

    /// Waits for a line that holds `text`.
    pub async fn logs(&mut self, text: &str) -> String {
        drop(timeout(GIVE_UP, self.log.wait_for(|log| log.contains(text))).await);
        let log = self.log();
        log.lines()
            .find(|line| line.contains(text))
            .unwrap_or_else(|| panic!("no {text:?} in:\n{log}"))
            .to_owned()
    }

    /// Waits until the log has said `text` this many times.
    pub async fn logs_times(&mut self, text: &str, times: usize) {
        drop(timeout(GIVE_UP, self.log.wait_for(|log| log.matches(text).count() >= times)).await);
        assert!(self.log().matches(text).count() >= times, "too few {text:?} in:\n{}", self.log());
    }

    pub async fn kill(&mut self) {
        self.child.start_kill().unwrap();
        self.exit().await;
    }

    /// SIGTERM, which lets what is in flight finish.
    pub async fn stop(&mut self) -> ExitStatus {
        self.signal("TERM").await;
        self.exit().await
    }

    /// Such as `TERM`, `INT` or `STOP`.
    pub async fn signal(&self, name: &str) {
        let kill = format!("kill -s {name} {}", self.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().await.unwrap().success());
    }

    pub async fn ends(&mut self) -> ExitStatus {
        let status = timeout(GIVE_UP, self.child.wait()).await;
        status.unwrap_or_else(|_| panic!("still running:\n{}", self.log())).unwrap()
    }

    /// Waits for the end of the process and of its log.
    pub async fn exit(&mut self) -> ExitStatus {
        let status = self.ends().await;
        while self.log.changed().await.is_ok() {}
        status
    }

    /// Waits for it to fail, and returns its last words.
    pub async fn failure(&mut self) -> String {
        assert_eq!(self.exit().await.code(), Some(1), "{}", self.log());
        self.log()
    }
}
