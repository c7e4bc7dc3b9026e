//! What `cargo test samples` runs, reports and fails on. That filter matches no name here.

use crate::support::project::Project;
use crate::support::{self, cases, utf16, Run, NEW_GAME2, SOLVERS, WAR};
use std::path::MAIN_SEPARATOR_STR;

const WRONG: &str = "PAT\n";

/// Saves War's small input, and `answer` beside it.
fn save_pair(project: &Project, folder: &str, [input_file, answer_file]: [&str; 2], answer: &str) {
    project.save(format!("{folder}/{input_file}"), WAR.input);
    project.save(format!("{folder}/{answer_file}"), answer);
}

/// The report and any failure, with `/` in their paths on every system.
fn printed(run: &Run) -> String {
    let separator = MAIN_SEPARATOR_STR.escape_debug().to_string();
    format!("{}{}", run.stderr, run.stdout).replace(&separator, "/")
}

fn assert_passes_with(run: &Run, lines: &str) {
    assert!(run.code == Some(0) && printed(run).contains(lines), "no {lines:?} in {run:?}");
}

fn assert_fails_with(run: &Run, words: &str) {
    assert!(run.code != Some(0) && printed(run).contains(words), "no {words:?} in {run:?}");
}

#[test]
fn the_filter_matches_no_other_test() {
    let run = support::run(Project::new("filter").command("samples").arg("--list"), "");
    let tests: Vec<_> = run.stdout.lines().filter(|line| line.ends_with(": test")).collect();
    assert_eq!(tests, ["samples::give_their_answers: test"]);
}

#[test]
fn our_own_cases_are_counted_and_dot_files_are_passed_over() {
    let project = Project::new("dot-files");
    for folder in ["tests/cases", "tests/cases/war", "tests/cases/.git"] {
        save_pair(&project, folder, ["._s.in", "._s.out"], WRONG);
    }
    let [deals, boards] = SOLVERS.map(|solver| cases::own(solver.name).len());
    let run = project.test();
    assert_eq!(run.stderr.trim(), format!("war: {deals} passed\nnew_game2: {boards} passed"));
    assert_eq!(run.code, Some(0));
}

#[test]
fn a_right_sample_is_named_in_either_place() {
    let project = Project::new("named");
    let added = [
        ("tests/cases/war", ["12-like-the-course.in", "12-like-the-course.out"]),
        ("tests/cases/war", ["sample-1.in", "sample-1.out"]),
        ("extra/war", ["S.IN", "S.OUT"]),
        ("extra/war", ["example.in", "example.out"]),
        ("extra/war", ["mixed.1.In", "mixed.1.out"]),
    ];
    let mut lines = vec![format!("war: {} passed", cases::own(WAR.name).len() + added.len())];
    for (folder, files) in added {
        save_pair(&project, folder, files, WAR.answer);
        lines.push(format!(r#"  passed: "{folder}/{}""#, files[0]));
    }
    project.save("extra/new_game2/b.in", NEW_GAME2.input);
    project.save("extra/new_game2/b.out", NEW_GAME2.answer);
    lines.push(format!("new_game2: {} passed", cases::own(NEW_GAME2.name).len() + 1));
    lines.push(r#"  passed: "extra/new_game2/b.in""#.into());
    assert_passes_with(&project.test_with_extra_cases("extra"), &(lines.join("\n") + "\n\n"));
}

#[test]
fn a_sample_named_like_a_numbered_case_is_no_part_of_the_course() {
    let project = Project::new("numbered");
    project.save("tests/cases/war/10-my-test.in", "Input\n2 AD 10C 2 KH 9S\n");
    project.save("tests/cases/war/10-my-test.out", WAR.answer);
    assert_passes_with(&project.test(), r#"  passed: "tests/cases/war/10-my-test.in""#);
    let run = support::run(&mut project.command("course::"), "");
    assert_passes_with(&run, "each_war_mistake_fails_first_at_its_own_case ... ok");
}

#[test]
fn a_listed_case_with_no_file_fails_the_course() {
    let project = Project::new("missing");
    let case = &cases::own(WAR.name)[0];
    project.remove(&case.input_file);
    project.remove(&case.answer_file);
    let run = support::run(&mut project.command("course::"), "");
    assert_fails_with(&run, &format!(r#""tests/cases/war/{}.in": "#, case.name()));
}

#[test]
fn what_is_not_run_is_named_in_either_place_and_fails_nothing() {
    // A folder, a pair in it, and what is named for that pair.
    let layouts: [(&str, [&str; 2], &[&str]); 6] = [
        ("war", ["sample1.txt", "sample1.ans"], &["war/sample1.ans", "war/sample1.txt"]),
        ("war", ["s.in.txt", "s.out.txt"], &["war/s.in.txt", "war/s.out.txt"]),
        ("", ["s.in", "s.out"], &["s.in", "s.out"]),
        ("war/more", ["s.in", "s.out"], &["war/more"]),
        ("war/folder.in", ["s.in", "s.out"], &["war/folder.in"]),
        ("newgame2", ["s.in", "s.out"], &["newgame2"]),
    ];
    for (folder, files, named) in layouts {
        let project = Project::new("left-out");
        save_pair(&project, "extra/war", ["good.in", "good.out"], WAR.answer);
        let mut lines = Vec::new();
        for root in ["tests/cases", "extra"] {
            save_pair(&project, &format!("{root}/{folder}"), files, WRONG);
            lines.extend(named.iter().map(|name| format!(r#"not run: "{root}/{name}""#)));
            let place = format!(r#"directly in "{root}/war" or "{root}/new_game2""#);
            lines.push(format!("  a sample is NAME.in with NAME.out, {place}"));
        }
        assert_passes_with(&project.test_with_extra_cases("extra"), &lines.join("\n"));
    }
}

#[test]
fn a_name_is_escaped() {
    let project = Project::new("escaped");
    save_pair(&project, "tests/cases/war", ["\u{202E}.in", "\u{202E}.out"], WAR.answer);
    project.save("tests/cases/\u{202E}notes", "");
    let report = project.test().stderr;
    assert_eq!(report.matches(r"\u{202e}").count(), 2, "{report}");
}

#[test]
fn a_sample_passes_however_it_was_saved() {
    type Save = fn(&str) -> Vec<u8>;
    let ways: [(&str, Save); 6] = [
        ("one line", |text| text.replace('\n', " ").into()),
        ("trailing-spaces", |text| text.replace('\n', "  \n").into()),
        ("crlf", |text| text.replace('\n', "\r\n").into()),
        ("utf-8", |text| format!("\u{FEFF}{text}").into()),
        ("utf-16le", |text| utf16(&format!("\u{FEFF}{text}"), u16::to_le_bytes)),
        ("utf-16be", |text| utf16(&format!("\u{FEFF}{text}"), u16::to_be_bytes)),
    ];
    for solver in SOLVERS {
        let (input, answer) = (solver.input, format!("{}\n", solver.answer));
        let project = Project::new("saved");
        for (layout, input) in [
            ("plain", input.to_string()),
            ("title", format!("Sample input 1\n{input}")),
            ("answer-below", format!("{input}\n{answer}")),
        ] {
            // On one line, a title or an answer would be part of the game.
            for (way, save) in
                ways.iter().filter(|(way, _)| layout == "plain" || *way != "one line")
            {
                let name = format!("extra/{}/{layout}-{way}", solver.name);
                project.save(format!("{name}.in"), save(&input));
                project.save(format!("{name}.out"), save(&answer));
            }
        }
        let count = format!("{}: {} passed\n", solver.name, cases::own(solver.name).len() + 16);
        assert_passes_with(&project.test_with_extra_cases("extra"), &count);
    }
}

#[test]
fn a_root_without_a_pair_fails_and_names_what_it_holds() {
    let project = Project::new("no-cases");
    save_pair(&project, "extra/war", ["s.txt", "s.ans"], WAR.answer);
    let run = project.test_with_extra_cases("extra");
    assert_fails_with(&run, r#"no cases in "extra/war" or "extra/new_game2""#);
    assert_fails_with(&run, r#"not run: "extra/war/s.txt""#);
    assert_fails_with(&project.test_with_extra_cases("missing"), r#"no cases in "missing/war""#);
}

#[test]
fn a_wrong_answer_fails_with_its_file_and_both_answers() {
    for files in [["wrong.in", "wrong.out"], ["S.IN", "S.OUT"]] {
        let project = Project::new("wrong");
        save_pair(&project, "tests/cases/war", files, WRONG);
        let run = project.test();
        assert_fails_with(&run, &format!(r#"war/{}": expected "PAT", got "1 2""#, files[0]));
        assert_fails_with(&run, " passed, 1 FAILED\nnew_game2: ");
    }
}

#[test]
fn a_refused_sample_fails_with_the_reason() {
    let project = Project::new("refused");
    project.save("tests/cases/war/bad.in", "1 AX 1 KS\n");
    project.save("tests/cases/war/bad.out", "1 1\n");
    let reason = r#"bad.in": expected "1 1", got no answer: "war: line 1: expected card"#;
    assert_fails_with(&project.test(), reason);
}

#[test]
fn halves_with_different_names_make_no_pair() {
    let project = Project::new("two-halves");
    save_pair(&project, "tests/cases/war", ["one.in", "other.out"], WAR.answer);
    let run = project.test();
    for missing in ["one.out", "other.in"] {
        assert_fails_with(&run, &format!(r#"half a pair: "tests/cases/war/{missing}" is missing"#));
    }
}

#[test]
fn half_a_pair_fails_in_either_letter_case_and_either_place() {
    let halves = [("a.in", "a.out"), ("a.out", "a.in"), ("A.IN", "A.out"), ("A.OUT", "A.in")];
    for folder in ["tests/cases/war", "extra/war"] {
        for (lone, missing) in halves {
            let project = Project::new("half");
            save_pair(&project, "extra/war", ["good.in", "good.out"], WAR.answer);
            project.save(format!("{folder}/{lone}"), WAR.input);
            let fault =
                format!(r#""{folder}/{lone}": half a pair: "{folder}/{missing}" is missing"#);
            assert_fails_with(&project.test_with_extra_cases("extra"), &fault);
        }
    }
}
