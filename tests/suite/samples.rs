//! `cargo test samples`: the commands against every `.in` and `.out` pair, ours and a user's.
//!
//! It is one test, so that its report comes in one piece. No other has `samples` in its name.

use crate::support::cases::{self, quoted, Case, Notes, CASES};
use crate::support::folders::Root;
use crate::support::{tell_user, Solver, SOLVERS};
use std::env;

#[test]
fn give_their_answers() {
    let mut roots = vec![Root::read(CASES)];
    roots.extend(env::var_os("EXTRA_CASES").map(Root::read));

    let (mut report, mut failures) = (Vec::new(), Vec::new());
    for solver in SOLVERS {
        let mut passed = Vec::new();
        let mut failed = Vec::new();
        for case in roots.iter().flat_map(|root| &root.cases[solver.name]) {
            match case.check(solver.path, Notes::Allowed) {
                Ok(()) => passed.push(case),
                Err(failure) => failed.push(failure),
            }
        }
        report.extend(tally(solver, &passed, failed.len()));
        failures.append(&mut failed);
    }
    report.extend(roots.iter().flat_map(left_out));
    tell_user(&format!("\n{}\n\n", report.join("\n")));

    assert!(failures.is_empty(), "{}", failures.join("\n"));
    roots.iter().for_each(Root::assert_has_cases);
}

/// A game's count, and the name of each sample that a user has added.
fn tally(solver: Solver, passed: &[&Case], failed: usize) -> Vec<String> {
    let failed = if failed > 0 { format!(", {failed} FAILED") } else { String::new() };
    let mut lines = vec![format!("{}: {} passed{failed}", solver.name, passed.len())];
    let ours = cases::own(solver.name);
    for case in passed {
        if !ours.contains(case) {
            lines.push(format!("  passed: {}", quoted(&case.input_file)));
        }
    }
    lines
}

fn left_out(root: &Root) -> Vec<String> {
    let mut lines: Vec<_> =
        root.left_out.iter().map(|path| format!("not run: {}", quoted(path))).collect();
    if !lines.is_empty() {
        let folders = root.game_folders();
        lines.push(format!("  a sample is NAME.in with NAME.out, directly in {folders}"));
    }
    lines
}
