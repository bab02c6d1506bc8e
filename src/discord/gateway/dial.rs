//! A trial connection, which costs no session.
//!
//! serenity's own dial has no time limit and reports no failure, so a client is started only once
//! this one has been greeted.

use std::time::Duration;

use futures_util::StreamExt;
use reqwest::Url;
use serde_json::Value;
use serenity::constants::GATEWAY_VERSION;
use tokio::time::{Instant, timeout};
use tokio_tungstenite::tungstenite::Message;

use super::closing::Close;
use crate::discord::connect_error::ConnectError;

const TIME_LIMIT: Duration = Duration::from_secs(10);

#[derive(Clone, Copy)]
pub(in crate::discord) struct Greeting {
    /// The interval between heartbeats that the gateway asks for.
    pub heartbeat: Duration,
    pub took: Duration,
}

pub(in crate::discord) async fn dial(url: &str) -> Result<Greeting, ConnectError> {
    let began = Instant::now();
    let greeted = async {
        // Discord's address has no path, and parsing gives it the `/` that a request needs.
        let url =
            Url::parse(&format!("{url}?v={GATEWAY_VERSION}")).map_err(|error| ConnectError::new(&error))?;
        let connecting = tokio_tungstenite::connect_async(url.as_str());
        let (mut socket, _) = connecting.await.map_err(|error| ConnectError::new(&error))?;
        let hello = socket.next().await.transpose().map_err(|error| ConnectError::new(&error))?;
        if let Some(Message::Close(Some(frame))) = &hello {
            let close = Close { code: frame.code.to_string(), reason: format!("{:?}", frame.reason) };
            return Err(ConnectError::other(&format!("it closed the connection with {close}")));
        }
        let hello = hello.and_then(|hello| serde_json::from_slice::<Value>(&hello.into_data()).ok());
        // It has served its purpose, however it ends.
        socket.close(None).await.ok();
        let interval = hello.and_then(|hello| hello["d"]["heartbeat_interval"].as_u64());
        let interval = interval.ok_or_else(|| ConnectError::other("it did not say HELLO"))?;
        Ok(Greeting { heartbeat: Duration::from_millis(interval), took: began.elapsed() })
    };
    timeout(TIME_LIMIT, Box::pin(greeted))
        .await
        .unwrap_or_else(|_| Err(ConnectError::other("it did not answer in time")))
}
