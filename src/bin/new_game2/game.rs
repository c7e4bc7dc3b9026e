//! The rules. In each turn the pieces move in number order, one cell in their own direction,
//! carrying those above them. A group lands on top of what is there, upside down if the cell is
//! red. A piece that faces blue or the edge turns round first, and stays if that way is shut too.
//! The game ends the moment a stack holds four or more.

// Only with a whole move inlined into `play` does the game's state stay in registers.
#![allow(clippy::inline_always)]

use super::board::{Board, Cell, Colour, Direction};
use super::stack::Stack;
use std::fmt;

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

pub struct Game {
    pub board: Board,
    pub pieces: Vec<Piece>,
    pub turn: u16,
    pub next_piece: PieceId,
    stacks: Vec<Stack<PieceId, MAX_HEIGHT>>,
    /// Where a stack has reached the final height.
    finish: Option<Cell>,
}

impl Game {
    /// Pieces that share a cell stack in number order, until a stack ends the game at turn 0.
    pub fn new(board: Board, pieces: &[Piece]) -> Game {
        let stacks = vec![Stack::default(); board.colours.len()];
        let mut game =
            Game { board, pieces: pieces.to_vec(), turn: 0, next_piece: 0, stacks, finish: None };
        for (id, piece) in (0..).zip(pieces) {
            if game.finish.is_none() {
                game.land(id, piece.cell);
            }
        }
        game
    }

    pub fn play(mut self) -> Outcome {
        loop {
            if let Some(outcome) = self.step() {
                return outcome;
            }
        }
    }

    /// Gives the next piece its go, or says why play stops.
    #[inline(always)]
    pub fn step(&mut self) -> Option<Outcome> {
        if let Some(cell) = self.finish {
            return Some(Outcome::Stacked { turn: self.turn, cell });
        }
        if self.next_piece == 0 {
            if self.turn == LAST_TURN {
                return Some(Outcome::OutOfTurns);
            }
            self.turn += 1;
        }
        self.move_piece(self.next_piece);
        self.next_piece += 1;
        if usize::from(self.next_piece) == self.pieces.len() {
            self.next_piece = 0;
        }
        None
    }

    #[inline(always)]
    fn move_piece(&mut self, id: PieceId) {
        let piece = &mut self.pieces[usize::from(id)];
        let from = piece.cell;
        let mut to = self.board.neighbour(from, piece.direction);
        if self.board.colour(to) == Colour::Blue {
            piece.direction = piece.direction.opposite();
            to = self.board.neighbour(from, piece.direction);
            if self.board.colour(to) == Colour::Blue {
                return;
            }
        }
        // Most pieces carry no others, and need no group built for them.
        if self.stacks[from.0].pop_if_top(id) {
            return self.land(id, to);
        }
        let mut group = self.stacks[from.0].lift(id);
        if self.board.colour(to) == Colour::Red {
            group.reverse();
        }
        for &member in group.items() {
            self.land(member, to);
        }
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
