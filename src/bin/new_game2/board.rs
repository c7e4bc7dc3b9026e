//! The coloured board. It has a blue border all round, so its edge needs no rule of its own.

#[derive(Clone, Copy, PartialEq)]
pub enum Colour {
    White,
    Red,
    Blue,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    Right,
    Left,
    Up,
    Down,
}

impl Direction {
    #[must_use]
    pub fn opposite(self) -> Direction {
        match self {
            Direction::Right => Direction::Left,
            Direction::Left => Direction::Right,
            Direction::Up => Direction::Down,
            Direction::Down => Direction::Up,
        }
    }
}

/// A cell's place when all cells, the border's too, are counted row by row.
#[derive(Clone, Copy, PartialEq)]
pub struct Cell(pub usize);

pub struct Board {
    pub size: u16,
    pub colours: Vec<Colour>,
}

impl Board {
    /// A board of `size` by `size` cells, all blue until painted.
    pub fn new(size: u16) -> Board {
        let width = usize::from(size) + 2;
        Board { size, colours: vec![Colour::Blue; width * width] }
    }

    /// Cells in a row, with the border.
    pub fn width(&self) -> usize {
        usize::from(self.size) + 2
    }

    /// Rows and columns count from 1.
    pub fn cell(&self, row: u16, column: u16) -> Cell {
        Cell(usize::from(row) * self.width() + usize::from(column))
    }

    pub fn paint(&mut self, cell: Cell, colour: Colour) {
        self.colours[cell.0] = colour;
    }

    pub fn colour(&self, cell: Cell) -> Colour {
        self.colours[cell.0]
    }

    pub fn neighbour(&self, Cell(index): Cell, direction: Direction) -> Cell {
        Cell(match direction {
            Direction::Right => index + 1,
            Direction::Left => index - 1,
            Direction::Up => index - self.width(),
            Direction::Down => index + self.width(),
        })
    }
}
