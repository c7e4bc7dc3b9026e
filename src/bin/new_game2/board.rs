//! The coloured board. It has a blue border all round, so its edge needs no rule of its own.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Colour {
    White,
    Red,
    Blue,
}

/// In the order of the input's codes, and of `Board::steps`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    Right,
    Left,
    Up,
    Down,
}

impl Direction {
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
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cell(pub usize);

#[derive(Debug)]
pub struct Board {
    pub size: u16,
    colours: Vec<Colour>,
    /// What a move in each direction adds to a cell. A table, as a `match` would mispredict.
    steps: [isize; 4],
}

impl Board {
    /// A board of `size` by `size` cells, all blue to begin with.
    pub fn new(size: u16) -> Board {
        let width = usize::from(size) + 2;
        #[allow(clippy::cast_possible_wrap)] // it came from a `u16`
        let row = width as isize;
        Board { size, colours: vec![Colour::Blue; width * width], steps: [1, -1, -row, row] }
    }

    /// Cells in a row, with the border.
    pub fn width(&self) -> usize {
        usize::from(self.size) + 2
    }

    /// Rows and columns count from 1.
    pub fn cell(&self, row: u16, column: u16) -> Cell {
        Cell(usize::from(row) * self.width() + usize::from(column))
    }

    pub fn colour(&self, cell: Cell) -> Colour {
        self.colours[cell.0]
    }

    pub fn paint(&mut self, cell: Cell, colour: Colour) {
        self.colours[cell.0] = colour;
    }

    pub fn neighbour(&self, cell: Cell, direction: Direction) -> Cell {
        Cell(cell.0.wrapping_add_signed(self.steps[direction as usize]))
    }
}
