//! The network between the bot and PostgreSQL.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::tcp::{ReadHalf, WriteHalf};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, sleep, sleep_until};
use tokio_util::sync::CancellationToken;

pub struct Link(watch::Sender<Conditions>);

#[derive(Default)]
pub struct Conditions {
    pub round_trip: Duration,
    /// How long a new connection waits before anything passes.
    pub dial_time: Duration,
    /// New connections are closed at once.
    pub is_down: bool,
    /// The next connection to send these words stays open, but carries nothing more.
    pub silence: Option<(&'static str, Loses)>,
    /// Each thing that the bot has sent.
    pub sent: Vec<String>,
    has_lost_a_commit: bool,
    reset: CancellationToken,
}

#[derive(Clone, Copy)]
pub enum Loses {
    EndOfTheRequest,
    Answer,
    /// The request that follows the one with the words.
    Commit,
    AnswerToTheCommit,
}

impl Link {
    /// Returns the URL that leads through it.
    pub(super) async fn start(database: &str) -> (Arc<Self>, String) {
        let mut url = reqwest::Url::parse(database).unwrap();
        let (server, listener) =
            (url.port().unwrap_or(5432), TcpListener::bind("127.0.0.1:0").await.unwrap());
        url.set_port(Some(listener.local_addr().unwrap().port())).unwrap();
        url.set_query(Some("sslmode=disable"));
        let link = Arc::new(Self(watch::Sender::default()));
        let accepting = Arc::clone(&link);
        tokio::spawn(async move {
            loop {
                tokio::spawn(Arc::clone(&accepting).carry(listener.accept().await.unwrap().0, server));
            }
        });
        (link, url.into())
    }

    pub fn change<T>(&self, change: impl FnOnce(&mut Conditions) -> T) -> T {
        let mut result = None;
        self.0.send_modify(|conditions| result = Some(change(conditions)));
        result.unwrap()
    }

    /// Resets the open connections.
    pub fn reset(&self) {
        self.change(|link| std::mem::take(&mut link.reset).cancel());
    }

    /// Waits until the server has committed a transaction whose answer is lost.
    pub async fn until_an_answer_is_lost(&self) {
        self.0.subscribe().wait_for(|link| link.has_lost_a_commit).await.unwrap();
    }

    pub async fn until_sent(&self, words: &str) {
        self.until_sent_times(words, 1).await;
    }

    pub async fn until_sent_times(&self, words: &str, times: usize) {
        let is_done =
            |link: &Conditions| link.sent.iter().filter(|sent| sent.contains(words)).count() >= times;
        self.0.subscribe().wait_for(is_done).await.unwrap();
    }

    async fn carry(self: Arc<Self>, mut bot: TcpStream, port: u16) {
        let (is_down, dial_time, reset) =
            self.change(|link| (link.is_down, link.dial_time, link.reset.clone()));
        if is_down {
            return;
        }
        sleep(dial_time).await;
        let mut server = TcpStream::connect(("127.0.0.1", port)).await.unwrap();
        bot.set_nodelay(true).and(server.set_nodelay(true)).unwrap();
        let ((from_bot, to_bot), (from_server, to_server)) = (bot.split(), server.split());
        let silenced = CancellationToken::new();
        let coming = Mutex::new(None);
        let request = |bytes: &mut Vec<u8>| {
            let text = String::from_utf8_lossy(bytes).into_owned();
            let due = coming.lock().take();
            let struck = || self.change(|link| link.silence.take_if(|(words, _)| text.contains(*words)));
            match (due, struck().map(|(_, loses)| loses)) {
                (Some(Loses::Commit), _) => {
                    bytes.clear();
                    silenced.cancel();
                }
                (Some(_), _) | (_, Some(Loses::Answer)) => silenced.cancel(),
                (_, Some(Loses::EndOfTheRequest)) => {
                    bytes.pop();
                    silenced.cancel();
                }
                (None, later) => *coming.lock() = later,
            }
            self.change(|link| link.sent.push(text));
        };
        tokio::select! {
            () = reset.cancelled() => {}
            () = self.pass(from_bot, to_server, &silenced, request) => {}
            () = self.pass(from_server, to_bot, &silenced, |_| {}) => {}
        }
        bot.set_zero_linger().ok();
    }

    /// Once silenced, it does not even pass on that an end has closed.
    async fn pass(
        &self,
        mut from: ReadHalf<'_>,
        mut to: WriteHalf<'_>,
        silenced: &CancellationToken,
        inspect: impl Fn(&mut Vec<u8>),
    ) {
        let (on_the_way, mut arrivals) = mpsc::unbounded_channel();
        let reading = async move {
            loop {
                let mut bytes = Vec::with_capacity(1 << 16);
                let read = from.read_buf(&mut bytes).await.unwrap_or(0);
                match (silenced.is_cancelled(), read) {
                    (true, 0) => return std::future::pending().await,
                    (false, 0) => return,
                    (true, _) => {
                        let is_commit = String::from_utf8_lossy(&bytes).contains("COMMIT\0Z");
                        self.change(|link| link.has_lost_a_commit |= is_commit);
                        continue;
                    }
                    (false, _) => {}
                }
                inspect(&mut bytes);
                on_the_way.send((Instant::now() + self.0.borrow().round_trip / 2, bytes)).unwrap();
            }
        };
        let writing = async {
            while let Some((due, bytes)) = arrivals.recv().await {
                sleep_until(due).await;
                to.write_all(&bytes).await.ok();
            }
        };
        tokio::join!(reading, writing);
    }
}
