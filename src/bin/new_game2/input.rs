//! The input: the board's size and the number of pieces, each cell's colour, then each piece.

use super::board::{Board, Colour, Direction};
use super::game::{Game, Piece};
use super::scanner::{InputError, Scanner};

const MAX_SIZE: u16 = 1000;
const MAX_PIECES: u16 = 1000;
const COLOURS: [Colour; 3] = [Colour::White, Colour::Red, Colour::Blue];
const DIRECTIONS: [Direction; 4] =
    [Direction::Right, Direction::Left, Direction::Up, Direction::Down];

pub fn read(scanner: &mut Scanner) -> Result<Game, InputError> {
    let size = scanner.number("the board size N", 1..=MAX_SIZE)?;
    let count = scanner.number("the number of pieces K", 1..=MAX_PIECES)?;
    let mut board = Board::new(size);
    for row in 1..=size {
        for column in 1..=size {
            let code =
                scanner.number(format_args!("the colour of cell ({row},{column})"), 0..=2)?;
            board.paint(board.cell(row, column), COLOURS[usize::from(code)]);
        }
    }
    let mut pieces = Vec::new();
    for number in 1..=count {
        let row = scanner.number(format_args!("the row of piece {number}"), 1..=size)?;
        let column = scanner.number(format_args!("the column of piece {number}"), 1..=size)?;
        let code = scanner.number(format_args!("the direction of piece {number}"), 1..=4)?;
        let direction = DIRECTIONS[usize::from(code - 1)];
        pieces.push(Piece { cell: board.cell(row, column), direction });
    }
    Ok(Game::new(board, &pieces))
}
