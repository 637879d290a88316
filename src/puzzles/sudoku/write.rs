//! Boards to text. Invariant: `parse` reads each of these back as the same board.

use super::Board;
use super::geometry::symbol;

#[derive(Clone, Copy, strum::IntoStaticStr, strum::VariantArray)]
#[cfg_attr(
    feature = "typescript",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "lowercase")
)]
#[strum(serialize_all = "lowercase")]
#[doc(hidden)]
pub enum Notation {
    Line,
    Grid,
    Csv,
    Python,
    Json,
}

#[doc(hidden)]
pub fn write(board: &Board, notation: Notation) -> String {
    let rows = |open: &str, between: &str, close: &str| -> Vec<String> {
        let row = |row: &[u8]| {
            format!(
                "{open}{}{close}",
                row.iter().map(u8::to_string).collect::<Vec<_>>().join(between)
            )
        };
        board.values().chunks(board.size().side()).map(row).collect()
    };
    match notation {
        Notation::Line => board.to_string(),
        Notation::Grid => ruled(board),
        Notation::Csv => rows("", ",", "\n").concat(),
        Notation::Python => format!("board = [\n{}]\n", rows("    [", ", ", "],\n").concat()),
        Notation::Json => format!("[\n{}\n]\n", rows("  [", ", ", "]").join(",\n")),
    }
}

fn ruled(board: &Board) -> String {
    let (side, (box_rows, box_cols)) = (board.size().side(), board.size().box_shape());
    let spaced = |cells: &[u8]| {
        cells.iter().map(|&value| symbol(value).to_string()).collect::<Vec<_>>().join(" ")
    };
    let row = |row: &[u8]| row.chunks(box_cols).map(spaced).collect::<Vec<_>>().join(" | ") + "\n";
    let band = |band: &[u8]| band.chunks(side).map(row).collect::<String>();
    let rule = vec!["-".repeat(2 * box_cols - 1); box_rows].join("-+-") + "\n";
    board.values().chunks(side * box_rows).map(band).collect::<Vec<_>>().join(&rule)
}
