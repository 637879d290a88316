//! What a tick in one cell means.

use crate::text::is_one_of;
use crate::text::script::folded;

pub const CHECKS: &str = "✓ ✔ √ ☑ ✅";
pub const CROSSES: &str = "× ✗ ✘ ✕ ❌";

/// What a cell means in any table.
pub fn tick(cell: &str) -> Option<bool> {
    let cell = cell.trim_end_matches('\u{fe0f}');
    match cell {
        _ if is_one_of(cell, "x y yes true 1 1.0") || is_one_of(cell, CHECKS) => Some(true),
        "" | "–" | "☐" => Some(false),
        _ => (is_one_of(cell, "- n no false 0 0.0") || is_one_of(cell, CROSSES)).then_some(false),
    }
}

#[derive(Default)]
pub struct Ticks {
    pub columns: Vec<usize>,
    /// The [`folded`] values that mean that a student sits the exam, if this table has its own.
    pub own: Option<Vec<String>>,
}

impl Ticks {
    pub fn is_ticked(&self, cell: &str) -> Option<bool> {
        self.own.as_ref().map(|own| own.contains(&folded(cell))).or_else(|| tick(cell))
    }
}
