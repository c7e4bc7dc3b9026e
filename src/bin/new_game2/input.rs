//! The input: the board's size and the number of pieces, each cell's colour, then each piece.

use super::board::Board;
use super::board::Colour::{Blue, Red, White};
use super::board::Direction::{Down, Left, Right, Up};
use super::game::{Piece, Setup};
use super::scanner::{Result, Scanner};

const MAX_SIZE: u16 = 1000;
const MAX_PIECES: u16 = 1000;

pub fn read(scanner: &mut Scanner) -> Result<Setup> {
    let size = scanner.number("the board size N", 1..=MAX_SIZE)?;
    let count = scanner.number("the number of pieces K", 1..=MAX_PIECES)?;
    let mut board = Board::new(size);
    for row in 1..=size {
        for column in 1..=size {
            let code = scanner.number(format_args!("the colour at ({row},{column})"), 0..=2)?;
            board.paint(board.cell(row, column), [White, Red, Blue][usize::from(code)]);
        }
    }
    let mut pieces = Vec::new();
    for number in 1..=count {
        let row = scanner.number(format_args!("the row of piece {number}"), 1..=size)?;
        let column = scanner.number(format_args!("the column of piece {number}"), 1..=size)?;
        let code = scanner.number(format_args!("the direction of piece {number}"), 1..=4)?;
        let direction = [Right, Left, Up, Down][usize::from(code - 1)];
        pieces.push(Piece { cell: board.cell(row, column), direction });
    }
    Ok(Setup { board, pieces })
}
