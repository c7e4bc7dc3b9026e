//! The board as a grid of text, for the trace. Each column is as wide as its longest stack.

use super::board::{Board, Cell, Colour, Direction};
use super::game::{Piece, PieceId};
use std::io::{self, Write};

pub const LEGEND: &str = "\
# Each cell shows its colour (. white, R red, B blue), then its pieces from bottom to top.
# Each piece shows its number and direction (> right, < left, ^ up, v down).";

/// Room for a colour and one piece, so that the grid keeps its shape until pieces stack.
const MIN_COLUMN_WIDTH: usize = "R 10>".len();

/// `stack` gives the pieces on a cell, from bottom to top.
pub fn draw(
    out: &mut dyn Write,
    board: &Board,
    pieces: &[Piece],
    stack: impl Fn(Cell) -> Vec<PieceId>,
) -> io::Result<()> {
    let label_of = |cell| label(board.colour(cell), &stack(cell), pieces);
    let labels = |row| (1..=board.size).map(move |column| label_of(board.cell(row, column)));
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

fn label(colour: Colour, stack: &[PieceId], pieces: &[Piece]) -> String {
    let colour = match colour {
        Colour::White => ".",
        Colour::Red => "R",
        Colour::Blue => "B",
    };
    let mut parts = vec![colour.to_string()];
    for &id in stack {
        let arrow = match pieces[usize::from(id)].direction {
            Direction::Right => '>',
            Direction::Left => '<',
            Direction::Up => '^',
            Direction::Down => 'v',
        };
        parts.push(format!("{}{arrow}", id + 1));
    }
    parts.join(" ")
}
