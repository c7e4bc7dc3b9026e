// "New Game 2", Baekjoon 17837: https://www.acmicpc.net/problem/17837
//
// A plain solution, to paste as it is. It trusts the judge's input. `new_game2 --bundle` prints the
// solver that checks it.

use std::io;

const RED: usize = 1;
const BLUE: usize = 2;

fn main() {
    let first_line = read_numbers();
    let (size, piece_count) = (first_line[0], first_line[1]);
    // The edge acts as blue does, so the board gets a blue border. Cells then count from 1.
    let mut colours = vec![vec![BLUE; size + 2]; size + 2];
    for row in &mut colours[1..=size] {
        row[1..=size].copy_from_slice(&read_numbers());
    }
    // The pieces on each cell, from the bottom up, and each piece's cell and direction.
    let mut stacks = vec![vec![Vec::new(); size + 2]; size + 2];
    let (mut cells, mut directions) = (Vec::new(), Vec::new());
    for piece in 0..piece_count {
        let line = read_numbers();
        let (row, column, direction) = (line[0], line[1], line[2]);
        stacks[row][column].push(piece);
        cells.push((row, column));
        directions.push(direction);
    }

    for turn in 1..=1000 {
        for piece in 0..piece_count {
            let (old_row, old_column) = cells[piece];
            let (mut row, mut column) = neighbour(old_row, old_column, directions[piece]);
            if colours[row][column] == BLUE {
                // Only this piece turns round, not those that it carries.
                directions[piece] = opposite(directions[piece]);
                (row, column) = neighbour(old_row, old_column, directions[piece]);
                if colours[row][column] == BLUE {
                    // It stays, turned round. Nothing is reversed, even if it stands on red.
                    continue;
                }
            }
            // A piece moves from any height, and carries those above it.
            let old_stack = &mut stacks[old_row][old_column];
            let height = old_stack.iter().position(|&other| other == piece).unwrap();
            let mut group = old_stack.split_off(height);
            // Red reverses only the arrivals, and does so after turning round too.
            if colours[row][column] == RED {
                group.reverse();
            }
            for member in group {
                stacks[row][column].push(member);
                cells[member] = (row, column);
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

fn neighbour(row: usize, column: usize, direction: usize) -> (usize, usize) {
    match direction {
        1 => (row, column + 1), // right
        2 => (row, column - 1), // left
        3 => (row - 1, column), // up
        _ => (row + 1, column), // down
    }
}

fn opposite(direction: usize) -> usize {
    match direction {
        1 => 2,
        2 => 1,
        3 => 4,
        _ => 3,
    }
}

fn read_numbers() -> Vec<usize> {
    let mut line = String::new();
    io::stdin().read_line(&mut line).unwrap();
    line.split_whitespace().map(|number| number.parse().unwrap()).collect()
}
