//! A computation that needs nothing of the machine, so that it can run away from the window.

use crate::solver::Watch;

/// On the desktop it runs on a thread. In a browser it is sent to a worker, and its output sent back.
pub(crate) trait Task: Portable {
    type Output: Portable;

    /// A task that can be stopped reports to `watch`.
    fn run(self, watch: &Watch) -> Self::Output;
}

/// Can be handed to another thread.
#[cfg(not(web))]
pub(crate) trait Portable: Send + 'static {}

#[cfg(not(web))]
impl<T: Send + 'static> Portable for T {}

/// Can be handed to a worker. Workers share no memory, so it goes as bytes.
#[cfg(web)]
pub(crate) trait Portable:
    Send + 'static + serde::Serialize + serde::de::DeserializeOwned
{
}

#[cfg(web)]
impl<T: Send + 'static + serde::Serialize + serde::de::DeserializeOwned> Portable for T {}
