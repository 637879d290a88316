//! Cutting the input into batches, so that a file of any length can be read in constant memory.
//!
//! The library does all the reading of puzzles. This only finds where one ends and the next begins.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::Path;

use turnback::Board;

use crate::outcome::Failure;
use crate::output::Format;

/// The most text that the library reads at once.
const MOST_BYTES: usize = 10_000_000;
const BATCH_BYTES: usize = 1 << 16;
const BATCH_BOARDS: usize = 256;

pub struct Input {
    /// The form that the puzzles came in.
    pub format: Format,
    /// The length of the file, if it is one.
    pub bytes: Option<u64>,
    source: Source,
}

enum Source {
    /// Text that was short enough to read whole, in any form, and how many puzzles have been handed out.
    Whole(std::vec::IntoIter<Board>, usize),
    /// Text in which every puzzle takes the same number of lines.
    Stream { reader: BufReader<Box<dyn Read + Send>>, rows: usize, line: usize },
}

/// Some puzzles. Text is left for a worker thread to parse.
pub enum Batch {
    Boards { boards: Vec<Board>, first: usize },
    Text { text: Vec<u8>, rows: usize, first_line: usize },
}

impl Input {
    pub fn open(path: Option<&Path>) -> Result<Self, Failure> {
        let (reader, bytes): (Box<dyn Read + Send>, _) = match path
            .filter(|path| *path != Path::new("-"))
        {
            None => (Box::new(io::stdin()), None),
            Some(path) => {
                let file = File::open(path).map_err(|error| {
                    Failure::Input(format!("Cannot open {}: {error}", path.display()))
                })?;
                let bytes =
                    file.metadata().ok().filter(|about| about.is_file()).map(|about| about.len());
                (Box::new(file), bytes)
            }
        };
        let mut reader = BufReader::new(reader);
        let mut head = Vec::new();
        while !holds_cells(last_line(&head))
            && head.len() <= MOST_BYTES
            && read_line(&mut reader, &mut head)?
        {}

        // A list of one-line puzzles can be answered as it arrives. Sixteen cells may be only a row.
        let first = last_line(&head);
        let is_symbol = |byte: &u8| byte.is_ascii_alphanumeric() || b".-*_".contains(byte);
        let is_list = first.iter().take_while(|byte| is_symbol(byte)).count() >= 36
            && only_board(first).is_some();
        let (mut rows, mut skipped) = (1, 0);
        if !is_list {
            reader
                .by_ref()
                .take(MOST_BYTES as u64 + 1)
                .read_to_end(&mut head)
                .map_err(unreadable)?;
            let Some(layout) = layout_of_a_long_text(&head) else { return Self::whole(&head) };
            (rows, skipped) = layout;
            head.drain(..lines(&head).take(skipped).map(<[u8]>::len).sum::<usize>());
        }
        let format = format_of(&head, rows);
        let rest: Box<dyn Read + Send> = Box::new(Cursor::new(head).chain(reader));
        let reader = BufReader::with_capacity(BATCH_BYTES, rest);
        Ok(Self { format, bytes, source: Source::Stream { reader, rows, line: 1 + skipped } })
    }

    fn whole(bytes: &[u8]) -> Result<Self, Failure> {
        let text = turnback::decode(bytes)?;
        let (boards, text) = (turnback::parse(&text)?, text.as_bytes());
        let rows =
            text.split(|byte| b"\r\n".contains(byte)).filter(|line| holds_cells(line)).count()
                / boards.len();
        Ok(Self {
            format: format_of(text, rows),
            bytes: None,
            source: Source::Whole(boards.into_iter(), 0),
        })
    }

    pub fn next_batch(&mut self) -> Result<Option<Batch>, Failure> {
        match &mut self.source {
            Source::Whole(boards, taken) => {
                let (boards, first): (Vec<_>, _) =
                    (boards.take(BATCH_BOARDS).collect(), *taken + 1);
                *taken += boards.len();
                Ok((!boards.is_empty()).then_some(Batch::Boards { boards, first }))
            }
            Source::Stream { reader, rows, line } => {
                let (mut text, first_line, mut rows_read) = (Vec::new(), *line, 0);
                while text.len() <= MOST_BYTES {
                    let start = text.len();
                    if !read_line(reader, &mut text)? {
                        break;
                    }
                    *line += 1;
                    rows_read += usize::from(*rows > 1 && holds_cells(&text[start..]));
                    // With nothing more waiting, someone may be typing, and wants an answer now.
                    if rows_read % *rows == 0
                        && (text.len() >= BATCH_BYTES || reader.buffer().is_empty())
                    {
                        break;
                    }
                }
                Ok((!text.is_empty()).then_some(Batch::Text { text, rows: *rows, first_line }))
            }
        }
    }
}

impl Batch {
    /// How much of the file it stands for.
    pub fn bytes(&self) -> u64 {
        match self {
            Self::Boards { .. } => 0,
            Self::Text { text, .. } => text.len() as u64,
        }
    }

    /// Hands each puzzle to `visit`. Stops at the first fault, and says where it is.
    pub fn for_each(
        self,
        mut visit: impl FnMut(Board) -> Result<(), turnback::PuzzleError>,
    ) -> Result<(), Failure> {
        let fault = |place: &str, number: usize, error| {
            Failure::Input(format!("{place} {number}: {error}"))
        };
        match self {
            Self::Boards { boards, first } => {
                (first..).zip(boards).try_for_each(|(number, board)| {
                    visit(board).map_err(|error| fault("Puzzle", number, error))
                })
            }
            Self::Text { text, rows, first_line } => {
                let text = String::from_utf8_lossy(&text);
                let mut lines = (first_line..)
                    .zip(text.lines())
                    .filter(|(_, line)| holds_cells(line.as_bytes()));
                while let Some((number, first)) = lines.next() {
                    let board = match rows {
                        1 => first.parse(),
                        _ => lines
                            .by_ref()
                            .take(rows - 1)
                            .fold(first.to_owned(), |grid, (_, row)| grid + "\n" + row)
                            .parse(),
                    };
                    board.and_then(&mut visit).map_err(|error| fault("Line", number, error))?;
                }
                Ok(())
            }
        }
    }
}

/// For text that is too long to read whole: how many lines make a puzzle, and how many are a header.
fn layout_of_a_long_text(head: &[u8]) -> Option<(usize, usize)> {
    (0..=1).filter(|_| head.len() > MOST_BYTES).find_map(|header| {
        let first: Vec<&[u8]> =
            lines(head).skip(header).filter(|line| holds_cells(line)).take(25).collect();
        // All of them must be needed: a header and one puzzle would parse too.
        let make_a_puzzle = |&rows: &usize| {
            let board = first.get(..rows).and_then(|rows| only_board(&rows.concat()));
            board.is_some_and(|board| rows == 1 || board.size().side() == rows)
        };
        Some(([25, 16, 12, 9, 6, 4, 1].into_iter().find(make_a_puzzle)?, header))
    })
}

fn format_of(text: &[u8], rows: usize) -> Format {
    match text.trim_ascii_start().first() {
        Some(b'[') => Format::Json,
        _ if rows >= 4 => Format::Grid,
        _ => Format::Line,
    }
}

fn only_board(text: &[u8]) -> Option<Board> {
    str::from_utf8(text).ok()?.parse().ok()
}

fn lines(text: &[u8]) -> impl DoubleEndedIterator<Item = &[u8]> {
    text.split_inclusive(|&byte| byte == b'\n')
}

fn last_line(text: &[u8]) -> &[u8] {
    lines(text).next_back().unwrap_or_default()
}

/// Not empty, not a comment, and not only a ruled line.
fn holds_cells(line: &[u8]) -> bool {
    !line.starts_with(b"#") && line.iter().any(|byte| !b" \t\r\n-+|=".contains(byte))
}

/// Appends a line, though not an endless one. Returns `false` at the end of the input.
fn read_line(reader: &mut impl BufRead, text: &mut Vec<u8>) -> Result<bool, Failure> {
    Ok(reader.take(MOST_BYTES as u64 + 1).read_until(b'\n', text).map_err(unreadable)? > 0)
}

fn unreadable(error: io::Error) -> Failure {
    Failure::Input(format!("Cannot read the input: {error}"))
}
