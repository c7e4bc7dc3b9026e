//! The board as a grid of text, for the trace. Each column is as wide as its longest stack.

use super::board::{Cell, Colour, Direction};
use super::game::{Game, PieceId};
use std::io::{self, Write};

pub const LEGEND: &str = "\
# Each cell shows its colour (. white, R red, B blue), then its pieces from bottom to top.
# Each piece shows its number and direction (> right, < left, ^ up, v down).";

/// Room for a colour and one piece, so that the grid keeps its shape until pieces stack.
const MIN_COLUMN_WIDTH: usize = "R 10>".len();

pub fn draw(out: &mut dyn Write, game: &Game) -> io::Result<()> {
    let board = &game.board;
    let labels = |row| (1..=board.size).map(move |column| label(game, board.cell(row, column)));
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

/// The pieces on a cell, bottom first. Unlike `Game::stack` it is whole at turn 0 too, when a
/// cell may be given more pieces than a stack can hold.
pub fn pile(game: &Game, cell: Cell) -> Vec<PieceId> {
    if game.turn > 0 {
        return game.stack(cell).to_vec();
    }
    (0..).zip(&game.pieces).filter(|(_, piece)| piece.cell == cell).map(|(id, _)| id).collect()
}

fn label(game: &Game, cell: Cell) -> String {
    let colour = match game.board.colour(cell) {
        Colour::White => ".",
        Colour::Red => "R",
        Colour::Blue => "B",
    };
    let mut parts = vec![colour.to_string()];
    for id in pile(game, cell) {
        let arrow = match game.pieces[usize::from(id)].direction {
            Direction::Right => '>',
            Direction::Left => '<',
            Direction::Up => '^',
            Direction::Down => 'v',
        };
        parts.push(format!("{}{arrow}", id + 1));
    }
    parts.join(" ")
}
