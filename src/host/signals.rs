//! The ways in which each system asks a program to stop.

use std::io;

use tokio_util::sync::CancellationToken;

pub(super) fn stop_on_signal() -> io::Result<CancellationToken> {
    let (stop, asked) = (CancellationToken::new(), listen()?);
    let trigger = stop.clone();
    tokio::spawn(async move {
        asked.await;
        trigger.cancel();
    });
    Ok(stop)
}

#[cfg(unix)]
fn listen() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

/// A program that has started the bot may be able to send it only Ctrl-Break.
#[cfg(windows)]
fn listen() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close, ctrl_shutdown};

    let (mut interrupt, mut broken_off) = (ctrl_c()?, ctrl_break()?);
    let (mut window_closed, mut shutdown) = (ctrl_close()?, ctrl_shutdown()?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = broken_off.recv() => {}
            _ = window_closed.recv() => {}
            _ = shutdown.recv() => {}
        }
    })
}
