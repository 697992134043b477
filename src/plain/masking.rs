//! Hides a secret while it is typed.

/// The terminal does not echo while this lives.
pub struct Mask;

#[cfg(not(unix))]
impl Mask {
    pub fn put_on() -> Option<Self> {
        None
    }
}

#[cfg(unix)]
mod unix {
    use std::io::stdin;
    use std::sync::Once;

    use rustix::termios::{LocalModes, OptionalActions, tcgetattr, tcsetattr};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    use signal_hook::iterator::Signals;

    impl super::Mask {
        /// `None` if the input is no terminal, and so shows nothing anyway.
        pub fn put_on() -> Option<Self> {
            static WATCH: Once = Once::new();
            if !tcgetattr(stdin()).ok()?.local_modes.contains(LocalModes::ECHO) {
                return None;
            }
            WATCH.call_once(echo_again_on_signals);
            set_echo(false).map(|()| Self)
        }
    }

    impl Drop for super::Mask {
        fn drop(&mut self) {
            set_echo(true);
        }
    }

    fn set_echo(is_on: bool) -> Option<()> {
        let mut modes = tcgetattr(stdin()).ok()?;
        modes.local_modes.set(LocalModes::ECHO, is_on);
        tcsetattr(stdin(), OptionalActions::Now, &modes).ok()
    }

    fn echo_again_on_signals() {
        let Ok(mut signals) = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM]) else { return };
        std::thread::spawn(move || {
            for signal in signals.forever() {
                set_echo(true);
                let _ = signal_hook::low_level::emulate_default_handler(signal);
            }
        });
    }
}
