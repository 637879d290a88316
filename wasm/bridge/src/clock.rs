//! Slices of time. A worker that never works longer than one slice can always be interrupted.

use wasm_bindgen::JsCast;
use web_sys::Performance;

pub struct Stopwatch {
    clock: Performance,
    started: f64,
}

impl Stopwatch {
    pub fn start() -> Self {
        // Read from the global object, because a worker has no `window`, and nor has Node.
        let clock = js_sys::Reflect::get(&js_sys::global(), &"performance".into());
        let clock: Performance = clock.unwrap_or_default().unchecked_into();
        Self { started: clock.now(), clock }
    }

    pub fn milliseconds(&self) -> f64 {
        self.clock.now() - self.started
    }

    /// Calls `work` with a number of steps to take, until it returns `false` or time is up. The
    /// number starts small, because some problems' steps cost a thousand times as much as others'.
    pub fn work_until(&self, milliseconds: f64, mut work: impl FnMut(u64) -> bool) {
        let mut steps = 64;
        while work(steps) && self.milliseconds() < milliseconds {
            steps = (steps * 2).min(1 << 17);
        }
    }
}
