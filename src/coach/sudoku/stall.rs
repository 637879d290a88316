//! What a program was doing when it was stopped, judged from its last placements.

use super::Recording;

const RECENT_PLACEMENTS: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Stall {
    /// It was not writing.
    Idle,
    /// It kept making the same boards.
    Repeating,
    /// It kept building on boards that already broke a rule.
    BelowClashes,
    /// None of those. It may be right, and only slow.
    Searching,
}

impl Stall {
    pub(super) fn of(recording: &Recording, idle: bool) -> Self {
        let first_recent = recording.nodes.len().saturating_sub(RECENT_PLACEMENTS);
        let Some(since) = recording.nodes.get(first_recent).filter(|_| !idle) else {
            return Self::Idle;
        };
        let (mut boards, mut doomed) = (Vec::new(), 0);
        recording.replay(|node, slate| {
            if node.start >= since.start {
                boards.push(fingerprint(slate.values()));
                doomed += usize::from(recording.ancestry(node.parent).any(|above| !above.fitted));
            }
        });

        let placements = boards.len();
        boards.sort_unstable();
        boards.dedup();
        if boards.len() * 4 < placements {
            Self::Repeating
        } else if doomed * 2 > placements {
            Self::BelowClashes
        } else {
            Self::Searching
        }
    }
}

/// The FNV-1a hash.
fn fingerprint(values: &[u8]) -> u64 {
    let mix = |hash: u64, &value: &u8| (hash ^ u64::from(value)).wrapping_mul(0x100_0000_01b3);
    values.iter().fold(0xcbf2_9ce4_8422_2325, mix)
}
