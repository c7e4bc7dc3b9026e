//! `taskset -c 0 cargo bench`: whole processes, each timed by turns with its baseline.
//! Peak memory needs GNU time and the instruction count needs valgrind; without them it says so.

#[path = "../suite/support/random.rs"]
#[allow(dead_code)] // some generators are only for the tests
mod random;

use random::Random;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::time::Instant;

const WAR: &str = env!("CARGO_BIN_EXE_war");
const NEW_GAME2: &str = env!("CARGO_BIN_EXE_new_game2");
const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");
const FULL_BOARD: &str = "new_game2/full-size-1000-turns";

/// One program on one input.
struct Job {
    command: Vec<String>,
    input: PathBuf,
}

impl Job {
    fn new(command: &[&str], input: &Path) -> Job {
        Job { command: command.iter().map(ToString::to_string).collect(), input: input.into() }
    }

    fn prepare(&self, wrapper: &[&str]) -> Command {
        let mut words = wrapper.iter().copied().chain(self.command.iter().map(String::as_str));
        let mut command = Command::new(words.next().unwrap());
        // Cargo's library path would send every start-up searching through extra folders.
        command.args(words).env_remove("LD_LIBRARY_PATH").stdin(File::open(&self.input).unwrap());
        command
    }

    fn milliseconds(&self) -> f64 {
        let mut command = self.prepare(&[]);
        command.stdout(Stdio::null()).stderr(Stdio::null());
        let start = Instant::now();
        command.status().unwrap();
        start.elapsed().as_secs_f64() * 1e3
    }

    /// Guards against timing a run that stopped early or went wrong.
    fn expect(self, start: &str) -> Job {
        let Output { stdout, stderr, .. } = self.prepare(&[]).output().unwrap();
        let printed = String::from_utf8([stdout, stderr].concat()).unwrap();
        assert!(printed.starts_with(start), "{} gave {printed}", self.input.display());
        self
    }

    /// The number that `tool` prints after `label`.
    fn measure(&self, tool: &[&str], label: &str) -> String {
        let stderr = self.prepare(tool).output().map(|output| output.stderr).unwrap_or_default();
        let report = String::from_utf8_lossy(&stderr);
        let figure = report.split_once(label).and_then(|(_, rest)| rest.split_whitespace().next());
        figure.map_or(format!("(not measured: needs {})", tool[0]), String::from)
    }

    fn peak_kib(&self) -> String {
        self.measure(&["time", "-f", "peak %M"], "peak ")
    }
}

/// A program on a case from `tests/data/long/`, checked against that case's answer.
fn case(program: &str, name: &str) -> Job {
    let input = Path::new(ROOT).join(format!("tests/data/long/{name}.in"));
    Job::new(&[program], &input).expect(&fs::read_to_string(input.with_extension("out")).unwrap())
}

fn generated(program: &str, name: &str, text: &str) -> Job {
    let input = Path::new(SCRATCH).join(name);
    fs::write(&input, text).unwrap();
    Job::new(&[program], &input)
}

/// Builds `source` with bare `rustc`, and returns the program's path.
fn compile(source: &Path, name: &str, flags: &[&str]) -> String {
    let program = format!("{SCRATCH}/{name}{}", std::env::consts::EXE_SUFFIX);
    let mut rustc = Command::new("rustc");
    rustc.arg(source).args(["--edition=2021", "-o", &program]).args(flags);
    assert!(rustc.status().unwrap().success(), "cannot compile {}", source.display());
    program
}

/// A file under `tests/` built with `rustc -O`, and with the settings of our release profile.
/// Neither is always the faster.
fn baseline(file: &str) -> [String; 2] {
    let source = Path::new(ROOT).join(format!("tests/{file}.rs"));
    let release = ["-Copt-level=3", "-Ccodegen-units=1", "-Clto", "-Cpanic=abort"];
    [("O", &["-O"][..]), ("release", &release)].map(|(build, flags)| {
        compile(&source, &format!("{}-{build}", file.replace('/', "-")), flags)
    })
}

/// War's bundle, built as a judge builds it.
fn war_bundle() -> String {
    let source = Path::new(SCRATCH).join("war_bundle.rs");
    fs::write(&source, Command::new(WAR).arg("--bundle").output().unwrap().stdout).unwrap();
    compile(&source, "war-bundle", &["-O"])
}

/// Median milliseconds of jobs run by turns, so that a busy moment slows them all.
fn race<const N: usize>(jobs: [&Job; N], runs: usize) -> [f64; N] {
    let laps: Vec<_> = (0..runs).map(|_| jobs.map(Job::milliseconds)).collect();
    std::array::from_fn(|job| {
        let mut times: Vec<_> = laps.iter().map(|lap| lap[job]).collect();
        times.sort_by(f64::total_cmp);
        times[runs / 2]
    })
}

/// Prints the times of a baseline's two builds, and returns the better.
fn faster_build(name: &str, [optimised, release]: [f64; 2]) -> f64 {
    println!("  {name}: {optimised:.3} ms with -O, {release:.3} ms with our settings");
    optimised.min(release)
}

fn long_deal(plain: &[String; 2]) {
    let name = "war/999-cards-each";
    let jobs = [WAR, &war_bundle(), &plain[0], &plain[1]].map(|program| case(program, name));
    let [ours, bundle, plain @ ..] = race([&jobs[0], &jobs[1], &jobs[2], &jobs[3]], 201);
    println!("{name}: {ours:.2} ms");
    println!("  bundle: {bundle:.2} ms with -O, {:.2}x the time of the command", bundle / ours);
    println!("  {:.2}x as fast as plain", faster_build("plain", plain) / ours);
    println!("  peak KiB: {}", jobs[0].peak_kib());
}

/// Start-up is most of such a run, so a program that does nothing else is the floor.
fn judge_sized(program: &str, name: &str, plain: &[String; 2], empty: &[String; 2]) {
    let job = case(program, name);
    let plain = [0, 1].map(|build| case(&plain[build], name));
    let empty = [0, 1].map(|build| Job::new(&[&empty[build]], &job.input));
    let [ours, builds @ ..] = race([&job, &plain[0], &plain[1], &empty[0], &empty[1]], 2001);
    println!("{name}: {ours:.3} ms");
    println!("  {:.2}x as fast as plain", faster_build("plain", [builds[0], builds[1]]) / ours);
    println!("  {:.2}x the time of empty", ours / faster_build("empty", [builds[2], builds[3]]));
    println!("  peak KiB: {}", job.peak_kib());
    let profile = format!("--callgrind-out-file={SCRATCH}/callgrind.out");
    let instructions = job.measure(&["valgrind", "--tool=callgrind", &profile], "refs:");
    println!("  instructions: {instructions}");
}

/// Deals of random cards, less the time that each takes to start up and play one round.
fn war_growth() {
    let jobs = [(999, 189_197), (10_000, 2_263_258)].map(|(cards, rounds)| {
        let deal = Random(1).deal([cards; 2], 13);
        let whole = generated(WAR, &format!("{cards}.in"), &deal).expect(&format!("2 {rounds}"));
        (Job::new(&[WAR, "--max-rounds=1"], &whole.input), whole, f64::from(rounds))
    });
    let [(start1, whole1, rounds1), (start2, whole2, rounds2)] = &jobs;
    let times = race([start1, whole1, start2, whole2], 101);
    let small = (times[1] - times[0]) * 1e6 / rounds1;
    let large = (times[3] - times[2]) * 1e6 / rounds2;
    println!(
        "war, 999 then 10,000 cards each: {small:.2}, {large:.2} ns a round: {:.2}x",
        large / small
    );
    println!("  peak KiB: {}, {}", whole1.peak_kib(), whole2.peak_kib());
}

/// The costliest decks known against an ordinary deal. All play the same number of rounds.
fn war_patterns() {
    const ROUNDS: u32 = 20_000_000;
    let to_the_limit = |name: &str| {
        let input = Path::new(ROOT).join(format!("tests/data/{name}.in"));
        Job::new(&[WAR, &format!("--max-rounds={ROUNDS}")], &input).expect("war: undecided")
    };
    let ordinary = to_the_limit("endless/period-495512988");
    for name in ["judge-sized", "10000-cards-each", "five-wars-every-round"] {
        let patterned = to_the_limit(&format!("patterned/{name}"));
        let [ordinary, patterned] =
            race([&ordinary, &patterned], 11).map(|ms| ms * 1e6 / f64::from(ROUNDS));
        println!(
            "patterned/{name}: {patterned:.2} ns a round, {:.2}x period-495512988's {ordinary:.2}",
            patterned / ordinary
        );
    }
}

/// Both boards last all 1,000 turns.
fn board_growth() {
    let board = Random(1).board(120, 100, &["0", "0", "0", "0", "1", "2"]);
    let jobs = [&case(NEW_GAME2, FULL_BOARD), &generated(NEW_GAME2, "120.in", &board).expect("-1")];
    let [small, large] = race(jobs, 501);
    println!(
        "new_game2, N=12 K=10 then N=120 K=100: {small:.3}, {large:.3} ms: {:.2}x",
        large / small
    );
    println!("  peak KiB: {}, {}", jobs[0].peak_kib(), jobs[1].peak_kib());
}

fn main() {
    let [plain_war, plain_board, empty] =
        ["plain/war", "plain/new_game2", "bench/empty"].map(baseline);
    long_deal(&plain_war);
    judge_sized(WAR, "war/judge-sized", &plain_war, &empty);
    judge_sized(NEW_GAME2, FULL_BOARD, &plain_board, &empty);
    war_growth();
    war_patterns();
    board_growth();
}
