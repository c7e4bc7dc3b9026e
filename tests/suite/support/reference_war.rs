//! War as plainly as it can be written, sharing no code with `src/`: cards are strings, the table
//! is two pots, and every position is remembered.

use std::collections::{HashMap, VecDeque};

pub enum End {
    Answer(String),
    /// The position after round `from` comes back every `period` rounds.
    Cycle {
        from: usize,
        period: usize,
    },
}

pub struct Played {
    pub end: End,
    pub state_lines: Vec<String>,
    /// The most wars in any one round that had a winner.
    pub longest_chain: usize,
    /// In a draw, the cards left to the player who ran short.
    pub short_with: Option<usize>,
}

fn strength(card: &str) -> u32 {
    match &card[..card.len() - 1] {
        "J" => 11,
        "Q" => 12,
        "K" => 13,
        "A" => 14,
        number => number.parse().unwrap(),
    }
}

/// Both decks, top card first.
pub struct Table<'a>([VecDeque<&'a str>; 2]);

impl<'a> Table<'a> {
    /// Reads a clean input.
    pub fn deal(input: &'a str) -> Self {
        let mut words = input.split_whitespace();
        Table([(); 2].map(|()| {
            let count = words.next().unwrap().parse().unwrap();
            words.by_ref().take(count).collect()
        }))
    }

    pub fn position(&self) -> [Vec<u32>; 2] {
        [0, 1].map(|side| self.0[side].iter().copied().map(strength).collect())
    }

    /// Returns the cards that each player laid or, in a draw, those left to the one who ran short.
    pub fn play_round(&mut self) -> Result<usize, usize> {
        let decks = &mut self.0;
        let mut pots = [Vec::new(), Vec::new()];
        let mut to_lay = 1;
        let winner = loop {
            let fewest = decks[0].len().min(decks[1].len());
            if fewest < to_lay {
                return Err(fewest);
            }
            let [first, second] = [0, 1].map(|side| {
                pots[side].extend(decks[side].drain(..to_lay));
                strength(pots[side].last().unwrap())
            });
            if first != second {
                break usize::from(second > first);
            }
            to_lay = 4;
        };
        decks[winner].extend(pots.concat());
        Ok(pots[0].len())
    }
}

/// The position after round `earlier` came back after round `later`.
pub struct Repeat {
    pub later: usize,
    pub earlier: usize,
    pub has_wars: bool,
}

/// Saves the position after rounds 1, 2, 4 and so on, and compares it in full after every round.
pub fn first_repeat(input: &str, max_rounds: usize) -> Option<Repeat> {
    let mut table = Table::deal(input);
    let (mut saved, mut earlier, mut has_wars) = (None, 0, false);
    for round in 1..=max_rounds {
        has_wars |= table.play_round().ok()? > 1;
        let position = Some(table.position());
        if position == saved {
            return Some(Repeat { later: round, earlier, has_wars });
        }
        if round.is_power_of_two() {
            (saved, earlier, has_wars) = (position, round, false);
        }
    }
    None
}

/// Plays a clean input. An endless deal is played at least as far as round `min_rounds`.
pub fn play(input: &str, min_rounds: usize) -> Played {
    let mut table = Table::deal(input);
    let (mut state_lines, mut longest_chain, mut short_with) = (Vec::new(), 0, None);
    let mut seen = HashMap::new();
    let (mut round, mut cycle) = (0, None);
    let end = loop {
        for (player, deck) in (1..).zip(&table.0) {
            let cards = Vec::from(deck.clone()).join(" ");
            state_lines.push(format!("round {round} P{player}: {cards}").trim_end().to_string());
        }
        if let Some(loser) = table.0.iter().position(VecDeque::is_empty) {
            break End::Answer(format!("{} {round}", 2 - loser));
        }
        if let Some(from) = seen.insert(table.position(), round) {
            let (from, period) = *cycle.get_or_insert((from, round - from));
            if round >= min_rounds {
                break End::Cycle { from, period };
            }
        }
        round += 1;
        match table.play_round() {
            Ok(laid) => longest_chain = longest_chain.max(laid / 4),
            Err(left) => {
                short_with = Some(left);
                break End::Answer("PAT".to_string());
            }
        }
    };
    Played { end, state_lines, longest_chain, short_with }
}
