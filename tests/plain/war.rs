// "War" on CodinGame: https://www.codingame.com/training/medium/winamax-battle
//
// A plain solution, to paste as it is. It trusts the judge's input, and it runs for ever on a deal
// that never ends. `war --bundle` prints the solver that checks for both.

use std::collections::VecDeque;
use std::io;

fn main() {
    let mut deck1 = read_deck();
    let mut deck2 = read_deck();
    // The cards that each player has laid in this round.
    let (mut pile1, mut pile2) = (Vec::new(), Vec::new());
    let mut rounds: u64 = 0;
    while !deck1.is_empty() && !deck2.is_empty() {
        let card1 = deck1.pop_front().unwrap();
        let card2 = deck2.pop_front().unwrap();
        pile1.push(card1);
        pile2.push(card2);
        if card1 == card2 {
            // A war takes four more cards each: three face down, and one to turn up.
            if deck1.len() < 4 || deck2.len() < 4 {
                println!("PAT");
                return;
            }
            for _ in 0..3 {
                pile1.push(deck1.pop_front().unwrap());
                pile2.push(deck2.pop_front().unwrap());
            }
        } else {
            let winner = if card1 > card2 { &mut deck1 } else { &mut deck2 };
            // All of player 1's cards go under first, whoever has won.
            for card in pile1.drain(..).chain(pile2.drain(..)) {
                winner.push_back(card);
            }
            // However many wars it took, this was one round.
            rounds += 1;
        }
    }
    let winner = if deck2.is_empty() { 1 } else { 2 };
    println!("{winner} {rounds}");
}

/// The ranks of a player's cards, top card first.
fn read_deck() -> VecDeque<u8> {
    let size: usize = read_line().parse().unwrap();
    (0..size).map(|_| rank(&read_line())).collect()
}

/// The last letter is the suit, which decides nothing. The rank before it may be two digits.
fn rank(card: &str) -> u8 {
    match &card[..card.len() - 1] {
        "J" => 11,
        "Q" => 12,
        "K" => 13,
        "A" => 14,
        number => number.parse().unwrap(),
    }
}

fn read_line() -> String {
    let mut line = String::new();
    io::stdin().read_line(&mut line).unwrap();
    line.trim().to_string()
}
