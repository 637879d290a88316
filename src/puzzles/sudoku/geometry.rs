//! The words of Sudoku: size, cell, unit and digit.

use std::fmt;
use std::ops::Range;

/// How big a board is: 4x4, 6x6, 9x9, 12x12, 16x16 or 25x25.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    side: u8,
    box_rows: u8,
    box_cols: u8,
}

impl Size {
    /// The usual 9x9.
    pub const NINE: Self = Self::with_boxes(3, 3);

    const ALL: [Self; 6] = [
        Self::with_boxes(2, 2),
        Self::with_boxes(2, 3),
        Self::NINE,
        Self::with_boxes(3, 4),
        Self::with_boxes(4, 4),
        Self::with_boxes(5, 5),
    ];

    const fn with_boxes(box_rows: u8, box_cols: u8) -> Self {
        Self { side: box_rows * box_cols, box_rows, box_cols }
    }

    /// The size with `side` cells in a row, if there is one.
    pub fn with_side(side: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|size| size.side() == side)
    }

    pub(crate) fn with_area(area: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|size| size.area() == area)
    }

    /// The size that was probably meant by something with the wrong `count`.
    pub(crate) fn nearest(count: usize, measure: fn(Self) -> usize) -> Self {
        // Nearly every Sudoku is a 9x9, so another size has to be very close to be believed.
        let close = |size: &Self| measure(*size).abs_diff(count) * 12 <= measure(*size);
        Self::ALL.into_iter().find(close).unwrap_or(Self::NINE)
    }

    /// The number of cells in a row, which is also the number of digits.
    pub fn side(self) -> usize {
        self.side.into()
    }

    /// The number of cells.
    pub fn area(self) -> usize {
        self.side() * self.side()
    }

    /// The rows and the columns of one box.
    pub fn box_shape(self) -> (usize, usize) {
        (self.box_rows.into(), self.box_cols.into())
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.area()).map(move |index| self.cell(index))
    }

    /// Every digit, in ascending order.
    pub fn digits(self) -> impl Iterator<Item = Digit> {
        (0..self.side()).map(Digit::from_index)
    }

    #[doc(hidden)]
    pub fn cell(self, index: usize) -> Cell {
        self.cell_at(index / self.side(), index % self.side())
    }

    pub(crate) fn cell_at(self, row: usize, col: usize) -> Cell {
        let (box_rows, box_cols) = self.box_shape();
        // There are as many boxes across the board as there are rows in a box.
        let r#box = row / box_rows * box_rows + col / box_cols;
        Cell(((row * self.side() + col) << 15 | r#box << 10 | col << 5 | row) as u32)
    }

    /// The rows and the columns that the unit with this `number` spans.
    pub(crate) fn span(self, unit: Unit, number: usize) -> (Range<usize>, Range<usize>) {
        let (side, (rows, cols)) = (self.side(), self.box_shape());
        let (top, left, height, width) = match unit {
            Unit::Row => (number, 0, 1, side),
            Unit::Column => (0, number, side, 1),
            Unit::Box => (number / rows * rows, number % rows * cols, rows, cols),
        };
        (top..top + height, left..left + width)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{0}x{0}", self.side())
    }
}

/// A place on the board. It prints as people say it, counting from 1: `r2c8`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(
    /// All that a search asks of a cell, in one word: `index:17 | box:5 | col:5 | row:5`.
    u32,
);

impl Cell {
    /// The row, counting from 0.
    pub fn row(self) -> usize {
        self.unit(Unit::Row)
    }

    /// The column, counting from 0.
    pub fn col(self) -> usize {
        self.unit(Unit::Column)
    }

    /// The position in reading order, counting from 0.
    pub fn index(self) -> usize {
        (self.0 >> 15) as usize
    }

    /// The number of the row, column or box that this cell is in, counting from 0.
    pub fn unit(self, unit: Unit) -> usize {
        (self.0 >> (5 * unit as u32) & 31) as usize
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.col() + 1)
    }
}

/// A kind of group in which no digit may repeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Unit {
    Row,
    Column,
    Box,
}

impl Unit {
    /// In the order that they are searched for a clash.
    pub const ALL: [Self; 3] = [Self::Row, Self::Column, Self::Box];
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(["row", "column", "box"][*self as usize])
    }
}

/// What a cell holds, from 1 to 25. It prints as `1`-`9`, then `A`-`P`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(u8);

impl Digit {
    /// The digit as a number, from 1.
    pub fn get(self) -> u8 {
        self.0
    }

    pub(crate) fn from_index(index: usize) -> Self {
        Self(index as u8 + 1)
    }

    pub(crate) fn index(self) -> usize {
        usize::from(self.0 - 1)
    }

    /// The least digit of a set that is not empty.
    pub(crate) fn least_in(mask: u32) -> Self {
        Self::from_index(mask.trailing_zeros() as usize)
    }

    /// Sets of digits are bit masks, with the digit 1 in the lowest bit.
    pub(crate) fn bit(self) -> u32 {
        1 << self.index()
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", symbol(self.0))
    }
}

/// A value's character in the one-line form, where 0 is a blank.
pub(crate) fn symbol(value: u8) -> char {
    char::from(b".123456789ABCDEFGHIJKLMNOP"[usize::from(value)])
}
