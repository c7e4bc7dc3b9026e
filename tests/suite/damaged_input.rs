//! Valid inputs damaged byte by byte: every run ends in an answer or a one-line error.

use crate::support::random::Random;
use crate::support::{self, Solver, NEW_GAME2, WAR};
use std::collections::BTreeSet;

const RUNS: usize = 2500;
/// Bytes that mean something to the reader, so that damage gets past its first check.
const TELLING: &[u8] = b"0123459 \n\r,-+`TAS\0\x1A\xFF\xFE\xC2\xE2";
const NOTES: [&str; 2] = [" and below were not read: ", " was skipped as a title: "];

fn damage(random: &mut Random, text: &str) -> Vec<u8> {
    let mut bytes = match random.number(0..=4) {
        0 => support::utf16(&format!("\u{FEFF}{text}"), u16::to_le_bytes),
        _ => text.as_bytes().to_vec(),
    };
    for _ in 0..random.number(1..=3) {
        let Some(last) = bytes.len().checked_sub(1) else { break };
        let at = random.number(0..=last);
        match random.number(0..=5) {
            0 => bytes[at] ^= 1 << random.number(0..=7),
            1 => bytes[at] = random.pick(TELLING),
            2 => bytes.insert(at, random.pick(TELLING)),
            3 => bytes.swap(at, random.number(0..=last)),
            4 => bytes.truncate(at),
            _ => drop(bytes.remove(at)),
        }
    }
    bytes
}

fn survives(solver: Solver, game: fn(&mut Random) -> String, is_answer: fn(&str) -> bool) {
    let mut random = Random(3);
    let mut codes = BTreeSet::new();
    for _ in 0..RUNS {
        let valid = game(&mut random);
        let input = damage(&mut random, &valid);
        let run = solver.run(&[], &input);
        let line = |text: &str| {
            text.strip_suffix('\n')
                .filter(|line| !line.contains(char::is_control))
                .map(String::from)
        };
        let sound = match (run.code, line(&run.stdout), line(&run.stderr)) {
            (Some(0), Some(answer), _) => {
                let is_note = |note: String| NOTES.iter().any(|words| note.contains(words));
                run.stderr.split_inclusive('\n').all(|note| line(note).is_some_and(is_note))
                    && is_answer(&answer)
            }
            (Some(1 | 3), _, Some(error)) => {
                run.stdout.is_empty() && error.starts_with(&format!("{}: ", solver.name))
            }
            _ => false,
        };
        assert!(sound, "{run:?} from {}", input.escape_ascii());
        codes.extend(run.code);
    }
    assert!(codes.contains(&0) && codes.contains(&1), "only saw {codes:?}");
}

#[test]
fn war() {
    survives(
        WAR,
        |random| random.deal([4, 5], 13),
        |answer| match answer.split_once(' ') {
            Some((winner, rounds)) => matches!(winner, "1" | "2") && rounds.parse::<u64>().is_ok(),
            None => answer == "PAT",
        },
    );
}

#[test]
fn new_game2() {
    survives(
        NEW_GAME2,
        |random| random.board(4, 5, &["0", "0", "1", "2"]),
        |answer| matches!(answer.parse(), Ok(-1..=1000)),
    );
}
