//! Cutting the input into batches, so that a file of any length can be read in constant memory.
//!
//! The library does all the reading of puzzles. This only finds where one ends and the next begins.
//!
//! Invariant: every line is part of a puzzle, or plainly none, or else a fault that stops the command.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;
use turnback::Board;
use turnback::internals::sudoku::{Found, with_its_solution};

use crate::lines::{has_markup, holds_a_puzzle, holds_cells, is_header};
use crate::outcome::Failure;
use crate::output::Format;
use crate::whole;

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
    /// Text that was short enough to read whole, in any form.
    Whole(std::vec::IntoIter<Found>),
    /// Text in which every puzzle takes the same number of lines.
    Stream { reader: BufReader<Box<dyn Read + Send>>, rows: usize, line: usize },
}

/// Some puzzles. Text is left for a worker thread to parse.
pub enum Batch {
    Boards(Vec<Found>),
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
        // After a byte-order mark this gives UTF-8, and otherwise the bytes as they are.
        let reader =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(reader);
        let mut reader = BufReader::new(reader);
        let (mut head, mut start) = (Vec::new(), 0);
        while head.len() <= MOST_BYTES
            && read_line(&mut reader, &mut head)?
            && is_preamble(&head[start..])
        {
            start = head.len();
        }
        let line = 1 + lines(&head[..start]).count();

        // A list of one-line puzzles can be answered as it arrives. Sixteen cells may be only a row.
        let first = &head[start..];
        let is_symbol = |byte: &u8| byte.is_ascii_alphanumeric() || b".-*_".contains(byte);
        let is_list = first.iter().take_while(|byte| is_symbol(byte)).count() >= 36
            && only_board(first).is_some()
            || with_its_solution(first.trim_ascii_end()).is_some();
        let mut rows = 1;
        if !is_list {
            let mut more = reader.by_ref().take(MOST_BYTES as u64 + 1);
            more.read_to_end(&mut head).map_err(unreadable)?;
            if head.len() <= MOST_BYTES {
                return Self::whole(&head);
            }
            rows = rows_of_a_puzzle(&head[start..], line)?;
        }
        head.drain(..start);
        let format = format_of(&head, rows);
        let rest: Box<dyn Read + Send> = Box::new(Cursor::new(head).chain(reader));
        let reader = BufReader::with_capacity(BATCH_BYTES, rest);
        Ok(Self { format, bytes, source: Source::Stream { reader, rows, line } })
    }

    fn whole(bytes: &[u8]) -> Result<Self, Failure> {
        let text = turnback::decode(bytes)?;
        let (boards, text) = (whole::read(&text)?, text.as_bytes());
        let rows =
            text.split(|byte| b"\r\n".contains(byte)).filter(|line| holds_cells(line)).count()
                / boards.len();
        Ok(Self {
            format: format_of(text, rows),
            bytes: None,
            source: Source::Whole(boards.into_iter()),
        })
    }

    pub fn next_batch(&mut self) -> Result<Option<Batch>, Failure> {
        match &mut self.source {
            Source::Whole(boards) => {
                let boards: Vec<_> = boards.take(BATCH_BOARDS).collect();
                Ok((!boards.is_empty()).then_some(Batch::Boards(boards)))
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
            Self::Boards(_) => 0,
            Self::Text { text, .. } => text.len() as u64,
        }
    }

    /// Hands each puzzle to `visit`. Stops at the first fault, and says where it is.
    pub fn for_each(
        self,
        mut visit: impl FnMut(Board) -> Result<(), turnback::PuzzleError>,
    ) -> Result<(), Failure> {
        let fault = |number: usize, error| Failure::Input(format!("Line {number}: {error}"));
        match self {
            Self::Boards(boards) => {
                boards.into_iter().try_for_each(|Found { board, line, .. }| {
                    visit(board).map_err(|error| fault(line, error))
                })
            }
            Self::Text { text, rows, first_line } => {
                let text = String::from_utf8_lossy(&text);
                let is_wanted = if rows == 1 { holds_a_puzzle } else { holds_cells };
                let mut lines =
                    (first_line..).zip(text.lines()).filter(|(_, line)| is_wanted(line.as_bytes()));
                while let Some((number, first)) = lines.next() {
                    let board = match rows {
                        1 => first.parse(),
                        _ => grid(first, lines.by_ref().map(|(_, row)| row), rows),
                    };
                    board.and_then(&mut visit).map_err(|error| fault(number, error))?;
                }
                Ok(())
            }
        }
    }
}

fn grid<'a>(
    first: &str,
    rest: impl Iterator<Item = &'a str>,
    rows: usize,
) -> Result<Board, turnback::PuzzleError> {
    let board: Board =
        rest.take(rows - 1).fold(first.to_owned(), |grid, row| grid + "\n" + row).parse()?;
    if board.size().side() != rows {
        turnback::refuse!("Expected a grid of {rows} rows, like the first");
    }
    Ok(board)
}

/// Whether a line may stand above the first puzzle of a stream.
fn is_preamble(line: &[u8]) -> bool {
    !holds_cells(line)
        || is_header(line) && !has_markup(line) && !line.trim_ascii().contains(&b'\r')
}

/// For text that is too long to read whole: how many lines make a puzzle. It starts with one, at `line`.
fn rows_of_a_puzzle(text: &[u8], line: usize) -> Result<usize, Failure> {
    let first: Vec<&[u8]> = lines(text).filter(|line| holds_cells(line)).take(25).collect();
    // All of them must be needed: a damaged line and a whole puzzle would parse too.
    let make_a_puzzle = |&rows: &usize| {
        let board = first.get(..rows).and_then(|rows| only_board(&rows.concat()));
        board.is_some_and(|board| {
            rows == 1
                || board.size().side() == rows && only_board(&first[1..rows].concat()).is_none()
        })
    };
    [25, 16, 12, 9, 6, 4, 1].into_iter().find(make_a_puzzle).ok_or_else(|| {
        let fault =
            whole::not_a_puzzle(line, &String::from_utf8_lossy(first.first().unwrap_or(&text)));
        Failure::Input(format!(
            "{fault}. Text over 10 MB must be plain grids, or one puzzle to a line"
        ))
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

fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split_inclusive(|&byte| byte == b'\n')
}

/// Appends a line, though not an endless one. Returns `false` at the end of the input.
fn read_line(reader: &mut impl BufRead, text: &mut Vec<u8>) -> Result<bool, Failure> {
    Ok(reader.take(MOST_BYTES as u64 + 1).read_until(b'\n', text).map_err(unreadable)? > 0)
}

fn unreadable(error: io::Error) -> Failure {
    Failure::Input(format!("Cannot read the input: {error}"))
}
