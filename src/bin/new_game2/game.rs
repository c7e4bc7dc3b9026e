//! The rules. In each turn the pieces move in number order, one cell in their own direction,
//! carrying those above them. A group lands on top of what is there, upside down if the cell is
//! red. A piece that faces blue or the edge turns round first, and stays if that way is shut too.
//! The game ends the moment a stack holds four or more.

use super::board::{Board, Cell, Colour, Direction};
use super::stack::Stack;
use std::fmt;
use std::ops::ControlFlow::{self, Break, Continue};

pub const LAST_TURN: u16 = 1000;
pub const FINAL_HEIGHT: usize = 4;
/// The most that one move can pile up is three pieces on three.
const MAX_HEIGHT: usize = 6;

/// A piece's index in `Game::pieces`: one less than its number in the input.
pub type PieceId = u16;

#[derive(Clone, Copy)]
pub struct Piece {
    pub cell: Cell,
    pub direction: Direction,
}

#[derive(Clone, Copy)]
pub enum Outcome {
    Stacked { turn: u16, cell: Cell },
    OutOfTurns,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Outcome::Stacked { turn, .. } => write!(f, "{turn}"),
            Outcome::OutOfTurns => write!(f, "-1"),
        }
    }
}

/// One piece's go.
#[derive(Clone, Copy)]
pub struct Move {
    pub id: PieceId,
    pub before: Piece,
    /// The piece and those it carried, or 0 if it stayed.
    pub group_size: usize,
}

pub struct Game {
    pub board: Board,
    pub pieces: Vec<Piece>,
    pub turn: u16,
    /// How many pieces have had their go in this turn.
    moved: PieceId,
    stacks: Vec<Stack<PieceId, MAX_HEIGHT>>,
    /// Where a stack has reached the final height.
    finish: Option<Cell>,
}

impl Game {
    /// Pieces that share a cell stack in number order, until a stack ends the game at turn 0.
    pub fn new(board: Board, pieces: &[Piece]) -> Game {
        let stacks = vec![Stack::default(); board.colours.len()];
        let mut game =
            Game { board, pieces: pieces.to_vec(), turn: 0, moved: 0, stacks, finish: None };
        for (id, piece) in (0..).zip(pieces) {
            if game.finish.is_none() {
                game.land(id, piece.cell);
            }
        }
        game
    }

    pub fn play(mut self) -> Outcome {
        loop {
            if let Break(outcome) = self.step() {
                return outcome;
            }
        }
    }

    /// Gives the next piece its go, unless the game is over.
    pub fn step(&mut self) -> ControlFlow<Outcome, Move> {
        if let Some(cell) = self.finish {
            return Break(Outcome::Stacked { turn: self.turn, cell });
        }
        if self.turn == 0 || usize::from(self.moved) == self.pieces.len() {
            if self.turn == LAST_TURN {
                return Break(Outcome::OutOfTurns);
            }
            self.turn += 1;
            self.moved = 0;
        }
        self.moved += 1;
        Continue(self.move_piece(self.moved - 1))
    }

    fn move_piece(&mut self, id: PieceId) -> Move {
        let piece = &mut self.pieces[usize::from(id)];
        let before = *piece;
        let mut to = self.board.neighbour(before.cell, piece.direction);
        if self.board.colour(to) == Colour::Blue {
            piece.direction = piece.direction.opposite();
            to = self.board.neighbour(before.cell, piece.direction);
            if self.board.colour(to) == Colour::Blue {
                return Move { id, before, group_size: 0 };
            }
        }
        let mut group = self.stacks[before.cell.0].lift(id);
        if self.board.colour(to) == Colour::Red {
            group.reverse();
        }
        for &id in group.items() {
            self.land(id, to);
        }
        Move { id, before, group_size: group.items().len() }
    }

    fn land(&mut self, id: PieceId, cell: Cell) {
        self.pieces[usize::from(id)].cell = cell;
        self.stacks[cell.0].push(id);
        if self.stack(cell).len() >= FINAL_HEIGHT {
            self.finish = Some(cell);
        }
    }

    /// The pieces on a cell, from bottom to top.
    pub fn stack(&self, cell: Cell) -> &[PieceId] {
        self.stacks[cell.0].items()
    }
}
