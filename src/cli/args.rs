//! The command line.

use super::Failure;
use crate::scanner::quote;
use std::env;
use std::path::PathBuf;

pub enum Request {
    Solve(Options),
    Bundle,
    Help,
    Version,
}

#[derive(Default)]
pub struct Options {
    /// `None` for standard input.
    pub file: Option<PathBuf>,
    pub trace: bool,
    pub max_rounds: Option<u64>,
}

pub fn parse(takes_max_rounds: bool) -> Result<Request, Failure> {
    let mut args = env::args_os().skip(1);
    let alone = args.len() == 1;
    let mut options = Options::default();
    let mut files = Vec::new();
    while let Some(arg) = args.next() {
        let text = arg.to_string_lossy();
        let (flag, value) =
            text.split_once('=').map_or((&*text, None), |(flag, value)| (flag, Some(value)));
        match (flag, value) {
            ("-h" | "--help", None) => return Ok(Request::Help),
            ("-V" | "--version", None) => return Ok(Request::Version),
            ("--bundle", None) if alone => return Ok(Request::Bundle),
            ("--bundle", None) => {
                return Err(Failure::Usage("--bundle takes no file and no other flag".into()))
            }
            ("--trace", None) => options.trace = true,
            ("--max-rounds", _) if takes_max_rounds => {
                let value = value.map(Into::into).or_else(|| args.next()).unwrap_or_default();
                options.max_rounds = Some(round_limit(&value.to_string_lossy())?);
            }
            ("--", None) => files.extend(args.by_ref()),
            _ if text.starts_with('-') && text != "-" => {
                return Err(Failure::Usage(format!("unknown flag {}", quote(&text))));
            }
            _ => files.push(arg),
        }
    }
    if files.len() > 1 {
        return Err(Failure::Usage(format!("expected one input file, found {}", files.len())));
    }
    options.file = files.pop().filter(|file| file != "-").map(PathBuf::from);
    Ok(Request::Solve(options))
}

fn round_limit(text: &str) -> Result<u64, Failure> {
    text.parse().ok().filter(|&rounds| rounds > 0).ok_or_else(|| {
        let found = if text.is_empty() { "nothing".into() } else { quote(text) };
        Failure::Usage(format!("--max-rounds needs a number from 1 to {}, found {found}", u64::MAX))
    })
}
