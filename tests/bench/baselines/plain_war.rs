//! The speed baseline: War as most people would write it, with no loop detection.
use std::collections::VecDeque;

#[allow(clippy::cast_possible_truncation)] // there are 13 ranks
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut items = text.split_whitespace();
    let mut read_deck = || {
        let size: usize = items.next().unwrap().parse().unwrap();
        let rank = |card: &str| "234567891JQKA".find(&card[..1]).unwrap() as u8;
        items.by_ref().take(size).map(rank).collect::<VecDeque<u8>>()
    };
    let (mut deck1, mut deck2) = (read_deck(), read_deck());
    let (mut pot1, mut pot2) = (Vec::new(), Vec::new());
    let mut rounds = 0u64;
    while !deck1.is_empty() && !deck2.is_empty() {
        rounds += 1;
        loop {
            let (up1, up2) = (deck1.pop_front().unwrap(), deck2.pop_front().unwrap());
            pot1.push(up1);
            pot2.push(up2);
            if up1 != up2 {
                let winner = if up1 > up2 { &mut deck1 } else { &mut deck2 };
                for card in pot1.drain(..).chain(pot2.drain(..)) {
                    winner.push_back(card);
                }
                break;
            }
            if deck1.len() < 4 || deck2.len() < 4 {
                println!("PAT");
                return;
            }
            for _ in 0..3 {
                pot1.push(deck1.pop_front().unwrap());
                pot2.push(deck2.pop_front().unwrap());
            }
        }
    }
    println!("{} {rounds}", if deck2.is_empty() { 1 } else { 2 });
}
