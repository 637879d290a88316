//! What a grid's symbols are for. Two of them fill it, and any other is a mark, which comes once.

use std::collections::BTreeMap;

use super::alphabet::{FLOORS, WALLS, rank};
use super::rows::Grid;
use crate::PuzzleError;
use crate::error::{quoted, refuse};
use crate::text::is_one_of;

/// What a key calls the wall and the floor, in each of the page's languages.
const KEY_WORDS: [&str; 2] = [
    "wall walls obstacle blocked muro muros pared paredes obstaculo mur murs 墙 墙壁 障碍",
    "path open free floor empty camino libre pasillo chemin passage couloir 路 通路 空地",
];

pub struct Symbols {
    /// The wall and the floor, if `is_wall_known`. One that the grid lacks is `'\0'`.
    pub body: [char; 2],
    pub is_wall_known: bool,
    /// Whether they are letters or digits, of which a key says something in words that are not known.
    pub is_key_unclear: bool,
    /// The squares of at most two marks.
    pub marks: Vec<usize>,
}

impl Symbols {
    pub fn of(grid: &Grid) -> Result<Self, PuzzleError> {
        let mut counts = BTreeMap::new();
        grid.squares.iter().for_each(|&square| *counts.entry(square).or_insert(0_usize) += 1);
        let count = |symbol: char| counts.get(&symbol).copied().unwrap_or(0);
        let commonest = |symbols: &str| {
            symbols.chars().rev().filter(|&it| count(it) > 0).max_by_key(|&it| count(it))
        };
        let wall = commonest(WALLS);
        let floor = commonest(&FLOORS.replace('O', ""));

        let could_fill = |&(&symbol, &count): &(&char, &usize)| {
            "01".contains(symbol)
                || count > 2 && !"SE".contains(symbol)
                || count > 1 && symbol == 'O'
        };
        let is_unknown = |symbol: &char| {
            !WALLS.contains(*symbol) && (*symbol == 'O' || !FLOORS.contains(*symbol))
        };
        let mut others: Vec<char> =
            counts.iter().filter(could_fill).map(|(&it, _)| it).filter(is_unknown).collect();
        others.sort_by_key(|&symbol| std::cmp::Reverse(count(symbol)));
        let is_rare = |symbol: Option<char>| symbol.is_none_or(|it| count(it) == 1);

        let other_solid = WALLS.chars().find(|&it| Some(it) != wall && count(it) > 2);

        let keyed = KEY_WORDS.map(|words| {
            let mut symbols = counts.keys().copied();
            let is_keyed =
                |&it: &char| grid.meanings_of(it).any(|meaning| is_one_of(&meaning, words));
            symbols.find(is_keyed).filter(|_| !symbols.any(|it| is_keyed(&it)))
        });
        let usual_beside = |taken: char| {
            let fills = |&it: &char| {
                it != taken
                    && (count(it) > 1 || Some(it) == wall || Some(it) == floor || "01".contains(it))
            };
            counts.keys().copied().filter(fills).max_by_key(|&it| count(it)).unwrap_or('\0')
        };

        let (body, is_wall_known) = match (keyed, &others[..], wall.zip(other_solid)) {
            ([Some(wall), floor], ..) => ([wall, floor.unwrap_or(usual_beside(wall))], true),
            ([None, Some(floor)], ..) => ([usual_beside(floor), floor], true),
            (_, &[one, other, ..], _) if is_rare(wall) && is_rare(floor) => {
                ([one.min(other), one.max(other)], false)
            }
            // Nothing looks like a floor, so one of two that look solid must be that.
            (_, [], Some((one, other))) if floor.is_none() => {
                ([one.min(other), one.max(other)], one == '#' || other == '#')
            }
            _ => {
                let mut others = others.into_iter();
                let floor = floor.or_else(|| others.next().or(Some('O')));
                ([wall.or_else(|| others.next()), floor].map(|it| it.unwrap_or('\0')), true)
            }
        };

        let marks: Vec<usize> =
            (0..grid.squares.len()).filter(|&at| !body.contains(&grid.squares[at])).collect();
        for (mark, name) in
            [('S', "start"), ('E', "end")].into_iter().filter(|&(mark, _)| count(mark) > 1)
        {
            if !body.contains(&mark) {
                refuse!("A maze needs one {mark}, for its {name}, and this has {}", count(mark));
            }
        }
        let oddness = |&at: &usize| {
            (
                count(grid.squares[at]) == 1,
                "SE".contains(grid.squares[at]),
                rank(grid.squares[at]) != 0,
            )
        };
        let oddest = marks.iter().copied().min_by_key(oddness);
        if let Some(at) = oddest.filter(|&at| marks.len() > 2 || count(grid.squares[at]) > 1) {
            let symbol = match grid.squares[at] {
                ' ' => "an empty square".into(),
                symbol => quoted(&symbol.to_string()),
            };
            refuse!(
                "Line {} has {symbol}. A maze has one symbol for walls and one for open squares, and one mark for each end",
                grid.lines[at / grid.cols]
            );
        }
        let is_explained =
            |it: &char| it.is_alphanumeric() && grid.meanings_of(*it).next().is_some();
        let is_key_unclear = keyed == [None; 2] && body.iter().all(is_explained);
        Ok(Self { body, is_wall_known: is_wall_known && !is_key_unclear, is_key_unclear, marks })
    }
}
