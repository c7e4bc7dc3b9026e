//! The board as a grid of text, for the trace. Each column is as wide as its longest stack.

use super::board::{Cell, Colour, Direction};
use super::game::{Game, PieceId};
use std::io::{self, Write};

const LEGEND: &str = "\
# Each cell shows its colour (. white, R red, B blue), then its pieces from bottom to top.
# Each piece shows its number and direction (> right, < left, ^ up, v down).";

/// Room for a colour and one piece, so that the grid keeps its shape until pieces stack.
const MIN_COLUMN_WIDTH: usize = "R 10>".len();

/// Draws the board as it stands after `turn`, or at the start if that is 0.
pub fn draw(out: &mut dyn Write, game: &Game, turn: u16) -> io::Result<()> {
    match turn {
        0 => writeln!(out, "{LEGEND}\n# at the start:")?,
        _ => writeln!(out, "# after turn {turn}:")?,
    }
    let board = &game.board;
    let labels = |row| (1..=board.size).map(move |n| label(game, turn, board.cell(row, n)));
    let rows: Vec<Vec<String>> = (1..=board.size).map(|row| labels(row).collect()).collect();
    let widths: Vec<usize> = (0..rows.len())
        .map(|column| rows.iter().map(|row| row[column].len()).fold(MIN_COLUMN_WIDTH, usize::max))
        .collect();

    let numbers: Vec<_> = (1..).zip(&widths).map(|(n, width)| format!("{n:<width$}")).collect();
    let dashes: Vec<_> = widths.iter().map(|&width| "-".repeat(width)).collect();
    let frame = format!("#    +{}+", dashes.join("+"));
    writeln!(out, "#     {}\n{frame}", numbers.join(" ").trim_end())?;
    for (number, row) in (1..).zip(&rows) {
        write!(out, "# {number:>2} |")?;
        for (label, width) in row.iter().zip(&widths) {
            write!(out, "{label:<width$}|")?;
        }
        writeln!(out)?;
    }
    writeln!(out, "{frame}")
}

/// The pieces on a cell, bottom first. At turn 0 they come from the input, which may give a
/// cell more pieces than a stack can hold.
pub fn pile(game: &Game, turn: u16, cell: Cell) -> Vec<PieceId> {
    if turn > 0 {
        return game.stack(cell).to_vec();
    }
    (0..).zip(&game.pieces).filter(|(_, piece)| piece.cell == cell).map(|(id, _)| id).collect()
}

fn label(game: &Game, turn: u16, cell: Cell) -> String {
    let colour = match game.board.colour(cell) {
        Colour::White => ".",
        Colour::Red => "R",
        Colour::Blue => "B",
    };
    let mut parts = vec![colour.to_string()];
    for id in pile(game, turn, cell) {
        let arrow = match game.piece(id).direction {
            Direction::Right => '>',
            Direction::Left => '<',
            Direction::Up => '^',
            Direction::Down => 'v',
        };
        parts.push(format!("{}{arrow}", id + 1));
    }
    parts.join(" ")
}
