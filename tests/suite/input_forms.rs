//! Input as people have it: one table of what is accepted, and one of what is refused.

use crate::support::skip_reasons::{NUMBERING, UNDECODED, WORD};
use crate::support::{utf16, Run, Solver, NEW_GAME2, SOLVERS, WAR};

/// "Sample input 1" in Korean, as Windows saves it in code page 949.
const CP949_TITLE: &[u8] = b"\xBF\xB9\xC1\xA6 \xC0\xD4\xB7\xC2 1\n";

fn utf32(text: &str, bytes: fn(u32) -> [u8; 4]) -> Vec<u8> {
    text.chars().map(u32::from).flat_map(bytes).collect()
}

/// Each form's name, how many lines it puts above the first item if it keeps the lines apart, and
/// `clean` in that form.
fn forms(clean: &str) -> Vec<(&'static str, Option<usize>, Vec<u8>)> {
    let split_by = |separator: &str| {
        clean.replace(' ', separator).replace('\n', &format!("{separator}\n")).into()
    };
    let before_each_character =
        |mark: char| clean.chars().flat_map(|c| [mark, c]).collect::<String>().into();
    let windows = format!("\u{FEFF}{}", clean.replace('\n', "\r\n"));
    // U+0A0D and U+0D0A hold the bytes of a line ending.
    let titled = format!("\u{FEFF}예제 입력 1 \u{0A0D}\u{0D0A}\n{clean}");
    vec![
        ("clean", Some(0), clean.into()),
        ("CRLF", Some(0), clean.replace('\n', "\r\n").into()),
        ("CR", Some(0), clean.replace('\n', "\r").into()),
        ("no final newline", Some(0), clean.trim_end().into()),
        ("blank lines around", Some(2), format!("\n \t\n{clean}\n\n").into()),
        ("blank lines between", None, clean.replace('\n', "\n\n").into()),
        ("indentation", Some(0), format!("\t {}", clean.replace('\n', "\n  ")).into()),
        ("Ctrl-Z", Some(0), format!("{clean}\x1A").into()),
        ("Ctrl-Z on its own line", Some(0), format!("{clean}\x1A\r\n").into()),
        ("Ctrl-Z against the last item", Some(0), format!("{}\x1A", clean.trim_end()).into()),
        ("all on one line", None, clean.replace('\n', " ").into()),
        ("an item a line", None, clean.replace(' ', "\n").into()),
        ("tabs", Some(0), split_by("\t")),
        ("no-break spaces", Some(0), split_by("\u{A0}")),
        ("ideographic spaces", Some(0), split_by("\u{3000}")),
        ("commas", Some(0), split_by(", ")),
        ("semicolons", Some(0), split_by(";")),
        ("zero-width spaces", Some(0), before_each_character('\u{200B}')),
        ("zero-width non-joiners", Some(0), before_each_character('\u{200C}')),
        ("zero-width joiners", Some(0), before_each_character('\u{200D}')),
        ("word joiners", Some(0), before_each_character('\u{2060}')),
        ("UTF-8 with a mark", Some(0), windows.clone().into()),
        ("UTF-16LE", Some(0), utf16(&windows, u16::to_le_bytes)),
        ("UTF-16BE", Some(0), utf16(&windows, u16::to_be_bytes)),
        (
            "UTF-16 and a one-byte Ctrl-Z",
            Some(0),
            [utf16(&windows, u16::to_le_bytes), vec![0x1A]].concat(),
        ),
        ("a title", Some(2), format!("Input\n\n{clean}").into()),
        ("a title in UTF-8", Some(1), titled.clone().into()),
        ("a title in UTF-16", Some(1), utf16(&titled, u16::to_le_bytes)),
        ("a title in CP949", Some(1), [CP949_TITLE, clean.as_bytes()].concat()),
        ("a title that starts with a number", Some(1), format!("01 Two cards\n{clean}").into()),
        ("a number and a foreign letter", Some(1), format!("1번 예제\n{clean}").into()),
        ("a number and CP949", Some(1), [b"1\xB9\xF8\n", clean.as_bytes()].concat()),
        ("a short title and a number", Some(1), format!("TC 1\n{clean}").into()),
        ("a title with two numbers", Some(1), format!("Test 1 of 2\n{clean}").into()),
        ("a number and a full stop", Some(1), format!("1.\n{clean}").into()),
        ("a number and a bracket", Some(1), format!(" 12) \n{clean}").into()),
        ("a title between dashes", Some(2), format!("--- input ---\n-\n{clean}").into()),
        ("backtick fences", Some(1), format!("```text\n{clean}```\n\n").into()),
        ("tilde fences and Ctrl-Z", Some(1), format!("~~~~\n{clean}~~~~\n\x1A").into()),
        ("lower case", Some(0), clean.to_lowercase().into()),
        ("T for 10", Some(0), clean.replace("10", "T").into()),
    ]
}

#[test]
fn accepted() {
    for solver in SOLVERS {
        for (form, _, input) in forms(solver.input) {
            assert_eq!(
                solver.run(&[], input),
                Run::answer(solver.answer),
                "{}: {form}",
                solver.name
            );
        }
    }
}

#[test]
fn errors_count_the_lines_of_the_users_file() {
    for solver in SOLVERS {
        let mut lines: Vec<_> = solver.input.lines().collect();
        lines[2] = "?";
        for (form, lines_above, input) in forms(&(lines.join("\n") + "\n")) {
            let Some(lines_above) = lines_above else { continue };
            let start = format!("{}: line {}: expected ", solver.name, 3 + lines_above);
            let error = solver.run(&[], input).stderr;
            assert!(error.starts_with(&start) && error.contains("found \"?\""), "{form}: {error}");
        }
    }
}

#[test]
#[rustfmt::skip] // a row of the table to a line or two
fn refused() {
    const COUNT_1: &str = "expected the number of cards for player 1 (0 to 10000)";
    const CARD: &str = "expected card 1 of 1 for player 1 (such as 10H or QS)";
    const SIZE: &str = "expected the board size N (1 to 1000)";
    const END: &str = "expected the end of the input (is a count too small?)";
    const COUNT_2: &str = "expected the number of cards for player 2 (0 to 10000)";
    const ENCODING: &str = "expected a supported encoding (UTF-8, or UTF-16 with a byte-order mark)";
    const NO_GAME: &str = "no line begins with a number";
    const SOME_UNDECODED: &str = "and some of the text is not in a supported encoding (UTF-8, or UTF-16 with a byte-order mark)";
    let board = |pieces: &str| format!("4 4\n{}{pieces}", "0 0 0 0\n".repeat(4)).into_bytes();
    let table: Vec<(Solver, Vec<u8>, String)> = vec![
        (WAR, "".into(), format!("{COUNT_1}, but the input is empty")),
        (WAR, " \n\n".into(), format!("{COUNT_1}, but the input ends after line 2")),
        (WAR, "1\n".into(), format!("{CARD}, but the input ends after line 1")),
        (WAR, "1\n\x1A".into(), format!(r#"line 2: {CARD}, found "\u{{1a}}""#)),
        (WAR, "1\nAS".into(), format!("{COUNT_2}, but the input ends after line 2")),
        (WAR, "3\nAD\n1S\n".into(), r#"line 3: expected card 2 of 3 for player 1 (such as 10H or QS), found "1S""#.into()),
        (WAR, "1\nAS\n1\nK\n".into(), r#"line 4: expected card 1 of 1 for player 2 (such as 10H or QS), found "K""#.into()),
        (WAR, "1\nAS\nKS\n".into(), format!(r#"line 3: {COUNT_2}, found "KS""#)),
        (WAR, "0\n0\n".into(), "line 2: expected at least one card, found two empty decks".into()),
        (WAR, "10001\n".into(), format!(r#"line 1: {COUNT_1}, found "10001""#)),
        (WAR, "65537\n".into(), format!(r#"line 1: {COUNT_1}, found "65537""#)),
        (WAR, "-1\n".into(), format!(r#"line 1: {COUNT_1}, found "-1""#)),
        (WAR, "\u{2212}1\n".into(), format!("line 1: {COUNT_1}, found \"\u{2212}1\"")),
        (WAR, "+1\n".into(), format!(r#"line 1: {COUNT_1}, found "+1""#)),
        (WAR, "01\n".into(), format!(r#"line 1: {COUNT_1}, found "01""#)),
        (WAR, "1.0\n".into(), format!(r#"line 1: {COUNT_1}, found "1.0""#)),
        (WAR, "1. AS 1 KS\n".into(), format!(r#"line 1: {COUNT_1}, found "1.""#)),
        (WAR, "1\n\x1B[2J\x07".into(), format!(r#"line 2: {CARD}, found "\u{{1b}}[2J\u{{7}}""#)),
        (WAR, format!("1\n{}", "é".repeat(21)).into(), format!(r#"line 2: {CARD}, found "{}"..."#, "é".repeat(20))),
        (WAR, "1\nAS\n1\nKS\nQS\n".into(), format!(r#"line 5: {END}, found "QS""#)),
        (WAR, "1\nAS\n1\nKS\n\n \nqs and so on\n".into(), format!(r#"line 7: {END}, found "qs""#)),
        (WAR, "1 AS 1 KS 1 1\n".into(), format!(r#"line 1: {END}, found "1""#)),
        (WAR, "1 AS\n```\n1 KS\n".into(), format!(r#"line 2: {COUNT_2}, found "```""#)),
        (WAR, "1 AS\x1A\n\n1 KS\n".into(), format!(r#"line 1: {COUNT_2}, found "\u{{1a}}""#)),
        (WAR, "Input\n1\nX".into(), format!(r#"line 3: {CARD}, found "X" (line 1 was skipped as a title: "Input")"#)),
        (WAR, "\nInput: 1\nAS\n9S\n".into(), format!(r#"line 4: {COUNT_1}, found "9S" (lines 1 to 3 were skipped as a title: "Input: 1")"#)),
        (WAR, "\u{200E}1\n9S\n".into(), format!(r#"line 2: {COUNT_1}, found "9S" (line 1 was skipped as a title: "\u{{200e}}1")"#)),
        (WAR, "AS\nKS\n".into(), format!(r#"{COUNT_1}, but the input ends after line 2 (lines 1 to 2 were skipped as a title: "AS"; {NO_GAME})"#)),
        (WAR, "Input\nA) 1 AD 1 KH\n".into(), format!(r#"{COUNT_1}, but the input ends after line 2 (lines 1 to 2 were skipped as a title: "Input"; {NO_GAME})"#)),
        (WAR, "Input\n\"1 AD 1 KH\"\n".into(), format!(r#"{COUNT_1}, but the input ends after line 2 (lines 1 to 2 were skipped as a title: "Input"; {NO_GAME})"#)),
        (WAR, "Input\nAD 10C\nKH 9S\n".into(), format!(r#"{COUNT_1}, but the input ends after line 3 (lines 1 to 3 were skipped as a title: "Input"; {NO_GAME})"#)),
        (WAR, "Input: 1 AD 1 KH\n".into(), format!(r#"{COUNT_1}, but the input ends after line 1 (line 1 was skipped as a title: "Input: 1 AD 1 KH"; {NO_GAME})"#)),
        (WAR, "1 ACE 1 KS\n".into(), format!(r#"{COUNT_1}, but the input ends after line 1 (line 1 was skipped as a title: "1 ACE 1 KS"; {WORD})"#)),
        (WAR, b"\xBF 1\n1\nX".to_vec(), format!("line 3: {CARD}, found \"X\" (line 1 was skipped as a title: \"\u{FFFD} 1\")")),
        (WAR, b"1\nAS\xA0\n".to_vec(), format!("line 2: {ENCODING}, found \"AS\u{FFFD}\"")),
        (WAR, b"1\xA0AS\n".to_vec(), format!("{COUNT_1}, but the input ends after line 1 (line 1 was skipped as a title: \"1\u{FFFD}AS\"; {UNDECODED})")),
        (WAR, b"Input\n1\xA0AS 0\n".to_vec(), format!("{COUNT_1}, but the input ends after line 2 (lines 1 to 2 were skipped as a title: \"1\u{FFFD}AS 0\" on line 2; {UNDECODED})")),
        (WAR, b"Input\n\xA0AS\nKS\n".to_vec(), format!("{COUNT_1}, but the input ends after line 3 (lines 1 to 3 were skipped as a title: \"Input\"; {NO_GAME}, {SOME_UNDECODED})")),
        (WAR, b"Input\n\xA01 AS 0 # first\n".to_vec(), format!(r#"{COUNT_1}, but the input ends after line 2 (lines 1 to 2 were skipped as a title: "Input"; {NO_GAME}, {SOME_UNDECODED})"#)),
        (WAR, b"1\xB9\xF8 \xBF\xB9\xC1\xA6\n1\nX".to_vec(), format!("line 3: {CARD}, found \"X\" (line 1 was skipped as a title: \"1\u{FFFD}\u{FFFD} \u{FFFD}\u{FFFD}\u{FFFD}\u{FFFD}\"; {UNDECODED})")),
        (WAR, "Input\n3 # size\nAD\n9S\n".into(), format!(r#"line 4: {COUNT_1}, found "9S" (lines 1 to 3 were skipped as a title: "3 # size" on line 2; {WORD})"#)),
        (WAR, b"Input\n3\xA0\nAD\n9S\n".to_vec(), format!("line 4: {COUNT_1}, found \"9S\" (lines 1 to 3 were skipped as a title: \"3\u{FFFD}\" on line 2; {UNDECODED})")),
        (WAR, b"01 Three cards\n3\xA0\n9S\n".to_vec(), format!("line 3: {COUNT_1}, found \"9S\" (lines 1 to 2 were skipped as a title: \"3\u{FFFD}\" on line 2; {UNDECODED})")),
        (WAR, b"3\xA0cards\n9S\n".to_vec(), format!("line 2: {COUNT_1}, found \"9S\" (line 1 was skipped as a title: \"3\u{FFFD}cards\"; {WORD})")),
        (WAR, "Input\n3.\n9S\n".into(), format!(r#"line 3: {COUNT_1}, found "9S" (lines 1 to 2 were skipped as a title: "3." on line 2; {NUMBERING})"#)),
        (WAR, utf16("1\nAS", u16::to_le_bytes), format!(r#"line 1: {ENCODING}, found "1\0""#)),
        (WAR, utf16("1\nAS", u16::to_be_bytes), format!(r#"{COUNT_1}, but the input ends after line 2 (lines 1 to 2 were skipped as a title: "\01\0"; {NO_GAME}, {SOME_UNDECODED})"#)),
        (WAR, utf32("\u{FEFF}1", u32::to_le_bytes), format!(r#"{COUNT_1}, but the input ends after line 1 (line 1 was skipped as a title: "\01\0"; {NO_GAME}, {SOME_UNDECODED})"#)),
        (WAR, [utf16("\u{FEFF}1 AS\n0", u16::to_le_bytes), vec![b' ']].concat(), format!("line 2: {ENCODING}, found \"0\u{FFFD}\"")),
        (WAR, [b"1\n".to_vec(), utf16("\u{FEFF}A", u16::to_le_bytes)].concat(), format!("line 2: {ENCODING}, found \"\u{FFFD}\u{FFFD}A\\0\"")),
        (WAR, [b"1\n".to_vec(), utf16("\u{FEFF}A", u16::to_be_bytes)].concat(), format!("line 2: {ENCODING}, found \"\u{FFFD}\u{FFFD}\\0A\"")),
        (NEW_GAME2, "Input\n4 4 # sizes\n0 0 0 0\n".into(), format!(r#"line 3: {SIZE}, found "0" (lines 1 to 2 were skipped as a title: "4 4 # sizes" on line 2; {WORD})"#)),
        (NEW_GAME2, "Input\n[1 1 0 1 1 1]\n".into(), format!(r#"{SIZE}, but the input ends after line 2 (lines 1 to 2 were skipped as a title: "Input"; {NO_GAME})"#)),
        (NEW_GAME2, "".into(), format!("{SIZE}, but the input is empty")),
        (NEW_GAME2, "0 4".into(), format!(r#"line 1: {SIZE}, found "0""#)),
        (NEW_GAME2, "1001 4".into(), format!(r#"line 1: {SIZE}, found "1001""#)),
        (NEW_GAME2, "4 0".into(), r#"line 1: expected the number of pieces K (1 to 1000), found "0""#.into()),
        (NEW_GAME2, "4 1001".into(), r#"line 1: expected the number of pieces K (1 to 1000), found "1001""#.into()),
        (NEW_GAME2, "4 4\n0001\n".into(), r#"line 2: expected the colour at (1,1) (0 to 2), found "0001""#.into()),
        (NEW_GAME2, "4 4\n0 3 0 0\n".into(), r#"line 2: expected the colour at (1,2) (0 to 2), found "3""#.into()),
        (NEW_GAME2, board("0 1 1"), r#"line 6: expected the row of piece 1 (1 to 4), found "0""#.into()),
        (NEW_GAME2, board("5 1 1"), r#"line 6: expected the row of piece 1 (1 to 4), found "5""#.into()),
        (NEW_GAME2, board("1 0 1"), r#"line 6: expected the column of piece 1 (1 to 4), found "0""#.into()),
        (NEW_GAME2, board("1 5 1"), r#"line 6: expected the column of piece 1 (1 to 4), found "5""#.into()),
        (NEW_GAME2, board("1 1 0"), r#"line 6: expected the direction of piece 1 (1 to 4), found "0""#.into()),
        (NEW_GAME2, board("1 1 1\n1 2 5"), r#"line 7: expected the direction of piece 2 (1 to 4), found "5""#.into()),
        (NEW_GAME2, board(&"1 1 1\n".repeat(3)), "expected the row of piece 4 (1 to 4), but the input ends after line 8".into()),
        (NEW_GAME2, board(&"1 1 1\n".repeat(5)), format!(r#"line 10: {END}, found "1""#)),
    ];
    for (solver, input, message) in table {
        let shown = String::from_utf8_lossy(&input);
        assert_eq!(solver.run(&[], &input), solver.failure(1, &message), "{shown:?}");
    }
}
