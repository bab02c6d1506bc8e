//! `/healthz` and Prometheus `/metrics`.

use std::io::{self, Write};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use axum::Router;
use axum::http::{StatusCode, header};
use axum::routing::get;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper_util::rt::TokioIo;
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tokio::time::timeout;

use crate::app::App;
use crate::discord::Metrics;

const MOST_CONNECTIONS: usize = 32;
const HEALTH_CHECK_TIME: Duration = Duration::from_secs(2);
/// Longer than the health check waits for the database.
const CONNECTION_TIME: Duration = Duration::from_secs(3);
const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

/// Binds now, and returns the server to be run.
pub(crate) async fn bind(
    address: &str,
    app: Arc<App>,
    metrics: Arc<Metrics>,
) -> Result<impl Future<Output = Result<()>> + use<>> {
    let listener = TcpListener::bind(address).await.with_context(|| {
        format!("TTT_STATUS_ADDR: cannot listen on {address}. Give a free address and port, such as 127.0.0.1:9090")
    })?;
    tracing::info!("serving /healthz and /metrics on http://{}", listener.local_addr()?);

    let health = {
        let app = Arc::clone(&app);
        move || async move {
            let (gateway, database) = (app.is_listening(), is_store_healthy(&app).await);
            let word = |healthy| if healthy { "ok" } else { "down" };
            let status = if gateway && database { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
            (status, format!("gateway: {}\ndatabase: {}\n", word(gateway), word(database)))
        }
    };
    let metrics = move || async move { ([(header::CONTENT_TYPE, OPEN_METRICS)], metrics.render(&app)) };
    let routes = Router::new().route("/healthz", get(health)).route("/metrics", get(metrics));
    Ok(serve(listener, routes))
}

/// `ttt-bot health`, for an image that has no other program to ask with.
pub(super) async fn ask_for_health(address: Option<&str>) -> Result<()> {
    let address = address
        .context("TTT_STATUS_ADDR is off or not set. Give the bot and this command the same address")?;
    // An address that stands for every interface is not one that every system can connect to.
    let address = match address.rsplit_once(':') {
        Some(("0.0.0.0", port)) => format!("127.0.0.1:{port}"),
        Some(("[::]", port)) => format!("[::1]:{port}"),
        _ => address.to_owned(),
    };
    let client =
        reqwest::Client::builder().no_proxy().tls_built_in_root_certs(false).timeout(CONNECTION_TIME);
    let asking = client.build()?.get(format!("http://{address}/healthz")).send();
    let response = asking.await.with_context(|| format!("no bot answers at {address}"))?;
    let is_healthy = response.status().is_success();
    write!(io::stdout(), "{}", response.text().await?)?;
    ensure!(is_healthy, "the bot is not healthy");
    Ok(())
}

async fn is_store_healthy(app: &App) -> bool {
    matches!(timeout(HEALTH_CHECK_TIME, app.store.session().probe()).await, Ok(Ok(())))
}

/// `axum::serve` takes any number of connections for any time, and each is one of the process's files.
async fn serve(mut listener: TcpListener, routes: Router) -> Result<()> {
    let room = Arc::new(Semaphore::new(MOST_CONNECTIONS));
    loop {
        let permit = Arc::clone(&room).acquire_owned().await?;
        let (socket, _) = Listener::accept(&mut listener).await;
        let service = TowerToHyperService::new(routes.clone());
        let serving = http1::Builder::new().keep_alive(false).serve_connection(TokioIo::new(socket), service);
        tokio::spawn(async move {
            // Whoever is slow or sends nonsense needs no answer.
            drop(timeout(CONNECTION_TIME, serving).await);
            drop(permit);
        });
    }
}
