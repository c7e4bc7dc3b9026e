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
/// The most that one move can pile up is two stacks, each one short of ending the game.
const MAX_HEIGHT: usize = 2 * (FINAL_HEIGHT - 1);

/// A piece's index in `Setup::pieces`: one less than its number in the input.
pub type PieceId = u16;

#[derive(Clone, Copy, Debug)]
pub struct Piece {
    pub cell: Cell,
    pub direction: Direction,
}

/// A game as the input gives it. Play never changes it.
#[derive(Debug)]
pub struct Setup {
    pub board: Board,
    pub pieces: Vec<Piece>,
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
pub struct Game<'a> {
    pub board: &'a Board,
    pub pieces: Vec<Piece>,
    stacks: Vec<Stack<PieceId, MAX_HEIGHT>>,
}

/// Sets the pieces down and plays to the end, showing every move to `watch`.
pub fn play(setup: &Setup, mut watch: impl FnMut(&Game, Move)) -> Outcome {
    let stacks = vec![Stack::default(); setup.board.width() * setup.board.width()];
    let mut game = Game { board: &setup.board, pieces: setup.pieces.clone(), stacks };
    let ids = (0..).take(game.pieces.len());
    // The judge starts no two on one cell. If they do, they stack in number order.
    for id in ids.clone() {
        game.land(id, game.piece(id).cell);
        if let Some(cell) = game.final_cell(id) {
            return Outcome::Stacked { turn: 0, cell };
        }
    }
    for turn in 1..=LAST_TURN {
        for id in ids.clone() {
            let before = game.piece(id);
            let pieces_moved = game.move_piece(id);
            watch(&game, Move { turn, id, before, pieces_moved });
            if let Some(cell) = game.final_cell(id) {
                return Outcome::Stacked { turn, cell };
            }
        }
    }
    Outcome::OutOfTurns
}

impl Game<'_> {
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

    /// The piece's cell, if the stack there is high enough to end the game.
    pub fn final_cell(&self, id: PieceId) -> Option<Cell> {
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
