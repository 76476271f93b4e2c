//! Living as a system service: stop signals, and systemd's readiness and watchdog.

use std::io;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

/// A flag that SIGTERM and Ctrl-C raise, in place of ending the process. A second Ctrl-C ends it.
pub fn stop_flag() -> io::Result<Arc<AtomicBool>> {
    let flag = Arc::new(AtomicBool::new(false));
    #[cfg(unix)]
    {
        use signal_hook::consts::{SIGINT, SIGTERM};
        signal_hook::flag::register_conditional_default(SIGINT, flag.clone())?;
        signal_hook::flag::register(SIGINT, flag.clone())?;
        signal_hook::flag::register(SIGTERM, flag.clone())?;
    }
    Ok(flag)
}

/// Whether systemd started this process, and so nobody is reading its standard error.
pub fn is_managed() -> bool {
    std::env::var_os("NOTIFY_SOCKET").is_some()
}

/// Something to tell the service manager.
#[derive(Clone, Copy, Debug)]
pub enum Notice<'a> {
    Ready,
    /// The line that `systemctl status` shows.
    Status(&'a str),
    /// A sign of life for the watchdog.
    Alive,
    Stopping,
}

/// Tells systemd, if it started this process.
pub fn notify(notice: Notice<'_>) {
    log::trace!("service notice: {notice:?}");
    #[cfg(target_os = "linux")]
    {
        use sd_notify::NotifyState;
        let state = match notice {
            Notice::Ready => NotifyState::Ready,
            Notice::Status(text) => NotifyState::Status(text),
            Notice::Alive => NotifyState::Watchdog,
            Notice::Stopping => NotifyState::Stopping,
        };
        if let Err(error) = sd_notify::notify(&[state]) {
            log::debug!("systemd was not notified: {error}");
        }
    }
}

/// How long systemd waits for [`Notice::Alive`] before it restarts this process.
pub fn watchdog() -> Option<Duration> {
    #[cfg(target_os = "linux")]
    return sd_notify::watchdog_enabled();
    #[cfg(not(target_os = "linux"))]
    None
}
