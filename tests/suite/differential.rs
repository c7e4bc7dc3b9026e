//! Seeded random games: the answer and the trace's state lines against the reference solvers.

use crate::support::random::Random;
use crate::support::reference_war::{self, End};
use crate::support::{cases, reference_board, Run, NEW_GAME2, WAR};
use std::collections::BTreeSet;

const GAMES: usize = 2500;

fn assert_reached(seen: &BTreeSet<String>, wanted: &[&str]) {
    let missed: Vec<_> = wanted.iter().filter(|event| !seen.contains(**event)).collect();
    assert!(missed.is_empty(), "no game reached {missed:?}");
}

/// The two rounds of "round B repeats round A".
fn repeat(run: &Run) -> Option<(usize, usize)> {
    let rounds = run.stderr.strip_prefix("war: the game never ends: round ")?;
    let (later, earlier) = rounds.strip_suffix('\n')?.split_once(" repeats round ")?;
    Some((later.parse().ok()?, earlier.parse().ok()?))
}

#[test]
fn war_agrees_with_the_reference() {
    // Should the guard break, a trace with no limit would fill the memory before the test failed.
    const LIMIT: &str = "--max-rounds=100000";
    let mut random = Random(1);
    let mut seen = BTreeSet::new();
    for _ in 0..GAMES {
        let most = random.pick(&[3, 8, 14, 26]);
        let sizes = [random.number(0..=most), random.number(1..=most)];
        let ranks = random.pick(&[2, 3, 5, 13, 13]);
        let input = random.deal(sizes, ranks);
        let plain = WAR.run(&[LIMIT], &input);
        let (later, earlier) = repeat(&plain).unwrap_or_default();
        let mut expected = reference_war::play(&input, later);
        match expected.end {
            End::Answer(answer) => {
                assert_eq!(plain, Run::answer(&answer), "{input}");
                seen.insert(answer.split(' ').next().unwrap().to_string());
            }
            End::Cycle { from, period } => {
                assert_eq!((plain.code, &*plain.stdout), (Some(3), ""), "{input}");
                assert!(earlier >= from && later == earlier + period, "{plain:?}\n{input}");
                expected.state_lines.push(plain.stderr.trim_end().to_string());
                seen.insert("endless".to_string());
            }
        }
        let traced = WAR.run(&["--trace", LIMIT], &input);
        assert_eq!((traced.code, &traced.stdout), (plain.code, &plain.stdout), "{input}");
        assert_eq!(traced.state_lines(), expected.state_lines, "{input}");
        seen.insert(format!("{} wars", expected.longest_chain));
        seen.extend(expected.short_with.map(|cards| format!("{cards} left")));
    }
    assert_reached(&seen, &["1", "2", "PAT", "endless", "0 wars", "1 wars", "2 wars", "3 wars"]);
    assert_reached(&seen, &["0 left", "1 left", "2 left", "3 left"]);
}

#[test]
fn a_patterned_deal_repeats_where_a_plain_search_says() {
    const MAX_ROUNDS: usize = 5000;
    let mut random = Random(4);
    let mut seen = BTreeSet::new();
    for _ in 0..1500 {
        let period = random.number(2..=4);
        let input = random.patterned_deal(period, 16);
        let run = WAR.run(&[&format!("--max-rounds={MAX_ROUNDS}")], &input);
        let expected = reference_war::first_repeat(&input, MAX_ROUNDS);
        let rounds = expected.as_ref().map(|repeat| (repeat.later, repeat.earlier));
        assert_eq!(repeat(&run), rounds, "{run:?}\n{input}");
        if let Some(repeat) = expected {
            seen.insert(format!(
                "{period} {}",
                if repeat.has_wars { "at war" } else { "at peace" }
            ));
        }
    }
    assert_reached(&seen, &["2 at peace", "3 at peace", "4 at peace"]);
    assert_reached(&seen, &["2 at war", "3 at war", "4 at war"]);
}

#[test]
fn new_game2_agrees_with_the_reference() {
    // Small, crowded and with little blue, or most games would end in -1.
    let palettes: [&[&str]; 3] =
        [&["0", "1"], &["0", "0", "0", "0", "1", "1", "1", "2"], &["0", "0", "1", "1", "2"]];
    let mut random = Random(2);
    let mut seen = BTreeSet::new();
    let mut decided = 0;
    for _ in 0..GAMES {
        let size = random.pick(&[2, 3, 3, 4, 4, 4, 5, 6]);
        let (pieces, palette) = (random.number(size + 2..=10), random.pick(&palettes));
        let input = random.board(size, pieces, palette);
        let expected = reference_board::play(&input);
        assert_eq!(NEW_GAME2.run(&[], &input), Run::answer(&expected.answer), "{input}");
        let traced = NEW_GAME2.run(&["--trace"], &input);
        assert_eq!(
            (traced.code, traced.stdout.trim_end()),
            (Some(0), &*expected.answer),
            "{input}"
        );
        assert_eq!(traced.state_lines(), expected.state_lines, "{input}");
        decided += usize::from(expected.answer != "-1");
        seen.extend(expected.events);
        seen.insert(expected.answer);
    }
    assert!(decided > GAMES / 2, "only {decided} games ended");
    assert_reached(&seen, &["-1", "0", "1", "2", "20", "stack of 4", "stack of 5", "stack of 6"]);
    assert_reached(&seen, &["group goes to white", "group goes to red"]);
    assert_reached(&seen, &["group bounces to white", "group bounces to red"]);
    assert_reached(&seen, &["group stays on white", "group stays on red", "group stays on blue"]);
}

/// The references are only worth agreeing with if they get the known answers.
#[test]
fn the_references_solve_the_cases() {
    for case in cases::own(WAR.name) {
        let end = reference_war::play(&case.input(), 0).end;
        assert!(matches!(end, End::Answer(got) if got == case.answer()), "{}", case.name());
    }
    for case in cases::own(NEW_GAME2.name) {
        assert_eq!(reference_board::play(&case.input()).answer, case.answer(), "{}", case.name());
    }
}
