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

#[derive(Clone, Copy, Debug)]
pub struct Piece {
    pub cell: Cell,
    pub direction: Direction,
}

#[derive(Clone, Copy, Debug)]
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

/// A move just made, for whoever watches the game.
#[derive(Clone, Copy, Debug)]
pub struct Move {
    pub turn: u16,
    pub id: PieceId,
    pub before: Piece,
    pub pieces_moved: usize,
}

#[derive(Debug)]
pub struct Game {
    pub board: Board,
    pub pieces: Vec<Piece>,
    stacks: Vec<Stack<PieceId, MAX_HEIGHT>>,
}

impl Game {
    pub fn new(board: Board, pieces: Vec<Piece>) -> Game {
        let stacks = vec![Stack::default(); board.width() * board.width()];
        Game { board, pieces, stacks }
    }

    /// Sets the pieces down and plays to the end, showing every move to `watch`.
    pub fn play(&mut self, mut watch: impl FnMut(&Game, Move)) -> Outcome {
        let ids = (0..).take(self.pieces.len());
        // The judge starts no two on one cell. If they do, they stack in number order.
        for id in ids.clone() {
            self.land(id, self.piece(id).cell);
            if let Some(cell) = self.four_with(id) {
                return Outcome::Stacked { turn: 0, cell };
            }
        }
        for turn in 1..=LAST_TURN {
            for id in ids.clone() {
                let before = self.piece(id);
                let pieces_moved = self.move_piece(id);
                watch(self, Move { turn, id, before, pieces_moved });
                if let Some(cell) = self.four_with(id) {
                    return Outcome::Stacked { turn, cell };
                }
            }
        }
        Outcome::OutOfTurns
    }

    /// Moves a piece and those above it. Returns how many that is, or 0 if it had to stay.
    #[inline(always)]
    fn move_piece(&mut self, id: PieceId) -> usize {
        let piece = &mut self.pieces[usize::from(id)];
        let from = piece.cell;
        let mut to = self.board.neighbour(from, piece.direction);
        if self.board.colour(to) == Colour::Blue {
            piece.direction = piece.direction.opposite();
            to = self.board.neighbour(from, piece.direction);
            if self.board.colour(to) == Colour::Blue {
                return 0;
            }
        }
        // Most pieces carry no others, and need no group built for them.
        if self.stacks[from.0].pop_if_top(id) {
            self.land(id, to);
            return 1;
        }
        let mut group = self.stacks[from.0].lift(id);
        if self.board.colour(to) == Colour::Red {
            group.reverse();
        }
        for &member in group.items() {
            self.land(member, to);
        }
        group.len()
    }

    fn land(&mut self, id: PieceId, cell: Cell) {
        self.pieces[usize::from(id)].cell = cell;
        self.stacks[cell.0].push(id);
    }

    /// The piece's cell, if it holds four or more.
    fn four_with(&self, id: PieceId) -> Option<Cell> {
        let cell = self.piece(id).cell;
        (self.stacks[cell.0].len() >= FINAL_HEIGHT).then_some(cell)
    }

    pub fn piece(&self, id: PieceId) -> Piece {
        self.pieces[usize::from(id)]
    }

    /// The pieces on a cell, from bottom to top.
    pub fn stack(&self, cell: Cell) -> &[PieceId] {
        self.stacks[cell.0].items()
    }
}
