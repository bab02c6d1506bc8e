//! The way to the front end, for what no request is waiting for.

use tokio::sync::mpsc;

use crate::model::Notice;

#[derive(Clone, Debug)]
pub(super) struct Notices(pub mpsc::UnboundedSender<Notice>);

impl Notices {
    pub fn send(&self, notice: Notice) {
        // With no front end, as in `ttt-bot forget`, there is nobody to tell.
        self.0.send(notice).ok();
    }
}
