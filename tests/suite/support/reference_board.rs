//! New Game 2 as plainly as it can be written, sharing no code with `src/`: no border, a map of
//! growing stacks, and each piece found by searching them.

use std::collections::{BTreeMap, BTreeSet};

const NAMES: [&str; 4] = ["right", "left", "up", "down"];
const STEPS: [(isize, isize); 4] = [(0, 1), (0, -1), (-1, 0), (1, 0)];

pub struct Played {
    pub answer: String,
    pub state_lines: Vec<String>,
    /// Which of the rules and endings came up.
    pub events: BTreeSet<String>,
}

/// Plays a clean input.
pub fn play(input: &str) -> Played {
    let mut numbers = input.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (size, count) = (next(), next());
    let cells = (1..=size).flat_map(|row| (1..=size).map(move |column| (row, column)));
    let colours: BTreeMap<_, _> = cells.map(|cell| (cell, next())).collect();
    let mut stacks: BTreeMap<_, Vec<usize>> = BTreeMap::new();
    let mut facing = BTreeMap::new();
    for piece in 1..=count {
        stacks.entry((next(), next())).or_default().push(piece);
        facing.insert(piece, next() - 1);
    }
    let open_cell = |(row, column): (usize, usize), direction: usize| {
        let (down, right) = STEPS[direction];
        let cell = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
        matches!(colours.get(&cell), Some(0 | 1)).then_some(cell)
    };

    let (mut state_lines, mut events) = (Vec::new(), BTreeSet::new());
    let mut end = stacks.values().any(|stack| stack.len() >= 4).then_some(0);
    for (turn, piece) in (1..=1000).flat_map(|turn| (1..=count).map(move |piece| (turn, piece))) {
        if end.is_some() {
            break;
        }
        let mut cell = *stacks.iter().find(|(_, stack)| stack.contains(&piece)).unwrap().0;
        let bounced = open_cell(cell, facing[&piece]).is_none();
        if bounced || colours[&cell] == 2 {
            events.insert("blue or an edge".to_string());
        }
        if stacks[&cell].len() > 1 {
            events.insert("a go from a shared cell".to_string());
        }
        if bounced {
            facing.insert(piece, facing[&piece] ^ 1);
        }
        let level = stacks[&cell].iter().position(|&other| other == piece).unwrap();
        let carries = level + 1 < stacks[&cell].len();
        let target = open_cell(cell, facing[&piece]);
        if let Some(target) = target {
            let mut group = stacks.get_mut(&cell).unwrap().split_off(level);
            if colours[&target] == 1 {
                group.reverse();
                events.insert("a landing on red".to_string());
            }
            stacks.entry(target).or_default().append(&mut group);
            stacks.retain(|_, stack| !stack.is_empty());
            cell = target;
        }
        if carries {
            let verb =
                target.map_or("stays on", |_| if bounced { "bounces to" } else { "goes to" });
            events.insert(format!("group {verb} {}", ["white", "red", "blue"][colours[&cell]]));
        }
        let stack: Vec<_> = stacks[&cell].iter().map(usize::to_string).collect();
        let ((row, column), name) = (cell, NAMES[facing[&piece]]);
        state_lines.push(format!(
            "turn {turn} piece {piece}: ({row},{column}) {name} [{}]",
            stack.join(" ")
        ));
        if stack.len() >= 4 {
            events.insert(format!("stack of {}", stack.len()));
            end = Some(turn);
        }
    }
    Played { answer: end.unwrap_or(-1).to_string(), state_lines, events }
}
