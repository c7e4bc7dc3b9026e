// "New Game 2", Baekjoon 17837: https://www.acmicpc.net/problem/17837
//
// A plain solution, to paste as it is. It trusts the judge's input. `new_game2 --bundle` prints the
// solver that checks it.

use std::io;

const RED: usize = 1;
const BLUE: usize = 2;

const RIGHT: usize = 1;
const LEFT: usize = 2;
const UP: usize = 3;
const DOWN: usize = 4;

#[derive(Clone, Copy)]
struct Piece {
    row: usize,
    column: usize,
    direction: usize,
}

impl Piece {
    fn cell_ahead(self) -> (usize, usize) {
        match self.direction {
            RIGHT => (self.row, self.column + 1),
            LEFT => (self.row, self.column - 1),
            UP => (self.row - 1, self.column),
            _ => (self.row + 1, self.column),
        }
    }

    fn turn_round(&mut self) {
        self.direction = match self.direction {
            RIGHT => LEFT,
            LEFT => RIGHT,
            UP => DOWN,
            _ => UP,
        };
    }
}

fn main() {
    let first_line = read_numbers();
    let (size, count) = (first_line[0], first_line[1]);
    // The edge acts as blue does, so the board gets a blue border. Cells then count from 1.
    let mut colours = vec![vec![BLUE; size + 2]; size + 2];
    for row in &mut colours[1..=size] {
        row[1..=size].copy_from_slice(&read_numbers());
    }
    // The pieces on each cell, from the bottom up.
    let mut stacks = vec![vec![Vec::new(); size + 2]; size + 2];
    let mut pieces = Vec::new();
    for id in 0..count {
        let line = read_numbers();
        let (row, column, direction) = (line[0], line[1], line[2]);
        pieces.push(Piece { row, column, direction });
        stacks[row][column].push(id);
    }

    for turn in 1..=1000 {
        for id in 0..count {
            let (mut row, mut column) = pieces[id].cell_ahead();
            if colours[row][column] == BLUE {
                // Only this piece turns, not those that it carries.
                pieces[id].turn_round();
                (row, column) = pieces[id].cell_ahead();
                if colours[row][column] == BLUE {
                    // It stays, turned round. Nothing is reversed, even if it stands on red.
                    continue;
                }
            }
            // A piece moves from any height, and carries those above it.
            let stack = &mut stacks[pieces[id].row][pieces[id].column];
            let height = stack.iter().position(|&other| other == id).unwrap();
            let mut group = stack.split_off(height);
            // Red reverses only the arrivals, and does so after a turn round too.
            if colours[row][column] == RED {
                group.reverse();
            }
            for member in group {
                (pieces[member].row, pieces[member].column) = (row, column);
                stacks[row][column].push(member);
            }
            // Four or more end the game at once, even in the middle of a turn.
            if stacks[row][column].len() >= 4 {
                println!("{turn}");
                return;
            }
        }
    }
    println!("-1");
}

fn read_numbers() -> Vec<usize> {
    let mut line = String::new();
    io::stdin().read_line(&mut line).unwrap();
    line.split_whitespace().map(|number| number.parse().unwrap()).collect()
}
