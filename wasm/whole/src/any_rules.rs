//! A problem's [`Rules`] with their types taken off, so that JavaScript can hold an attempt at any of them.

use std::ops::Range;

use serde::Serialize;
use turnback::internals::attempt::Rules;
use turnback_bridge::output::Opaque;

/// What a problem's `rules` returns.
pub type AnyRules = Box<dyn Rules<Conflict = Opaque>>;

/// The same rules, giving the reasons that the problem's adapter gives.
pub fn worded<R: Rules + 'static, Reason: Serialize + 'static>(
    rules: R,
    reason: fn(&R, R::Conflict) -> Reason,
) -> AnyRules {
    Box::new(Worded { rules, reason })
}

struct Worded<R: Rules, Reason> {
    rules: R,
    reason: fn(&R, R::Conflict) -> Reason,
}

impl<R: Rules, Reason: Serialize> Rules for Worded<R, Reason> {
    type Conflict = Opaque;

    fn spots(&self) -> Vec<Option<usize>> {
        self.rules.spots()
    }

    fn values(&self) -> Range<usize> {
        self.rules.values()
    }

    fn check(&self, spot: usize, value: usize) -> Result<(), Opaque> {
        let word = |conflict| Opaque::new(&(self.reason)(&self.rules, conflict));
        self.rules.check(spot, value).map_err(word)
    }

    fn write(&mut self, spot: usize, value: usize) {
        self.rules.write(spot, value);
    }

    fn erase(&mut self, spot: usize, value: usize) {
        self.rules.erase(spot, value);
    }

    fn candidates(&self, spot: usize) -> u32 {
        self.rules.candidates(spot)
    }
}
