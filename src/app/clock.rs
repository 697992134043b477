//! The time, as the app has been told it, and how long there is something to animate.

use std::time::Duration;

/// Time since launch.
pub type Moment = Duration;

#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    pub now: Moment,
    animating_until: Moment,
}

impl Clock {
    /// How far an animation that began at `start` has come, from 0 to 1.
    pub fn progress(self, start: Moment, length: Duration) -> f64 {
        if self.is_animating() {
            self.now.saturating_sub(start).div_duration_f64(length).min(1.0)
        } else {
            1.0
        }
    }

    pub fn is_animating(self) -> bool {
        self.now < self.animating_until
    }

    pub(super) fn animate(&mut self, length: Duration) {
        self.animating_until = self.now + length;
    }

    pub(super) fn stop_animating(&mut self) {
        self.animating_until = Moment::ZERO;
    }
}
