//! Files that may be read as another game than their author meant: answered, but never in silence.

use crate::support::cases::{self, Notes};
use crate::support::random::Random;
use crate::support::skip_reasons::{NO_NUMBER, UNDECODED, WORD};
use crate::support::{Run, Solver, NEW_GAME2, SOLVERS, WAR};

const GAMES: usize = 300;

fn title_note(line: usize, quoted: &str, reason: &str) -> String {
    format!("line {line} was skipped as a title: {quoted}; {reason}")
}

fn noted(solver: Solver, answer: &str, notes: &[&str]) -> Run {
    let lines: Vec<_> = notes.iter().map(|note| format!("{}: {note}\n", solver.name)).collect();
    Run { stderr: lines.concat(), ..Run::answer(answer) }
}

#[test]
fn what_a_judge_could_send_draws_no_note() {
    for solver in SOLVERS {
        cases::check(solver.path, &cases::in_judge_format(solver.name), Notes::Forbidden);
    }
}

#[test]
fn a_game_taken_for_a_title_draws_a_note() {
    let table = [
        (
            include_str!("../data/doubtful/war-a-comment-above-another-game.in"),
            r#""2 AD 10C 2 KH 9S # f"..."#,
        ),
        (include_str!("../data/doubtful/war-a-label-before-the-game.in"), r#""Case 1: 1 AD 1 2H""#),
        (
            include_str!("../data/doubtful/war-an-answer-beside-the-game.in"),
            r#""1 AD 1 AH -> PAT""#,
        ),
    ];
    for (input, quoted) in table {
        assert_eq!(WAR.run(&[], input), noted(WAR, "2 1", &[&title_note(1, quoted, WORD)]));
    }
}

#[test]
fn the_note_names_the_line_that_brings_a_title_to_three_numbers_or_cards() {
    for solver in SOLVERS {
        let run = solver.run(&[], format!("Input\n\nDeck 2\nAS KS\nDeck 0\n{}", solver.input));
        assert_eq!(run, noted(solver, solver.answer, &[&title_note(4, r#""AS KS""#, NO_NUMBER)]));
    }
}

#[test]
fn a_note_gives_the_lines_own_reason() {
    let table: [(&[u8], String); 2] = [
        (b"1 AD 1 KH\xA0\n", title_note(1, "\"1 AD 1 KH\u{FFFD}\"", UNDECODED)),
        (b"A) 1 AD 1 KH\n", title_note(1, r#""A) 1 AD 1 KH""#, NO_NUMBER)),
    ];
    for (title, note) in table {
        let run = WAR.run(&[], [title, WAR.input.as_bytes()].concat());
        assert_eq!(run, noted(WAR, WAR.answer, &[&note]));
    }
}

#[test]
fn a_game_with_no_answer_has_the_doubt_about_its_title_in_its_error() {
    let doubt = title_note(1, r#""2 AD 10C 2 KH 9S # f"..."#, WORD);
    for (args, error) in [
        (&[][..], "the game never ends: round 8 repeats round 4"),
        (&["--max-rounds=1"], "undecided after 1 rounds; raise the limit with --max-rounds N"),
    ] {
        let below = |title| WAR.run(args, format!("{title}\n2 AS 2S 2 3S KS\n"));
        assert_eq!(
            below("2 AD 10C 2 KH 9S # first"),
            WAR.failure(3, &format!("{error} ({doubt})"))
        );
        for ordinary in ["Input", "01 Three cards", "1."] {
            assert_eq!(below(ordinary), WAR.failure(3, error), "{ordinary}");
        }
    }
}

#[test]
fn several_notes_come_in_the_order_of_their_lines() {
    let run = NEW_GAME2.run(&[], "1 2 3 start\n1 1 0 1 1 4\nthe end\n");
    let below = "line 3 and below were not read: the game ends on line 2";
    assert_eq!(run, noted(NEW_GAME2, "-1", &[&title_note(1, r#""1 2 3 start""#, WORD), below]));
}

fn small_board(random: &mut Random) -> String {
    let (size, pieces) = (random.number(4..=5), random.number(4..=10));
    random.board(size, pieces, &["0", "0", "1", "1", "2"])
}

#[test]
fn a_game_with_a_comment_or_label_above_another_is_never_passed_over_in_silence() {
    let remarks =
        [("", " # from the README"), ("", " -> PAT"), ("Case 1: ", ""), ("예제 ", ""), ("A) ", "")];
    let mut random = Random(9);
    for _ in 0..GAMES {
        let sizes = [random.number(0..=4), random.number(1..=4)];
        let games = [(WAR, random.deal(sizes, 13)), (NEW_GAME2, small_board(&mut random))];
        for (solver, game) in games {
            let (label, comment) = random.pick(&remarks);
            let game = game.trim_end().replace('\n', random.pick(&[" ", " ", ", ", "\n"]));
            let input = format!("{label}{game}{comment}\n{}", solver.input);
            let run = solver.run(&[], &input);
            assert!(!run.stderr.is_empty(), "{run:?} from {input:?}");
            if !game.contains('\n') {
                assert_eq!(run.stdout.trim_end(), solver.answer, "{input:?}");
                assert!(run.stderr.contains(": line 1 was skipped as a title: "), "{run:?}");
            }
        }
    }
}
