//! A scratch project to save samples in, and `cargo test samples` as its user would see it.

use super::{cases, piped, run, Run, SOLVERS};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

pub struct Project(PathBuf);

impl Project {
    /// Starts with the course and the examples, and nothing that a user has added to them.
    pub fn new(name: &str) -> Project {
        let project = Project(Path::new(env!("CARGO_TARGET_TMPDIR")).join("projects").join(name));
        let _ = fs::remove_dir_all(&project.0);
        for case in SOLVERS.iter().flat_map(|solver| cases::own(solver.name)) {
            for file in [case.input_file, case.answer_file] {
                project.save(&file, cases::read(&file));
            }
        }
        project
    }

    pub fn save(&self, file: impl AsRef<Path>, bytes: impl AsRef<[u8]>) {
        let path = self.0.join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    pub fn remove(&self, file: impl AsRef<Path>) {
        fs::remove_file(self.0.join(file)).unwrap();
    }

    /// What Cargo runs for `cargo test FILTER`: this very program, in the project's folder.
    pub fn command(&self, filter: &str) -> Command {
        let mut command = piped(env::current_exe().unwrap().to_str().unwrap());
        command.arg(filter).current_dir(&self.0);
        command.env_remove("EXTRA_CASES").env_remove("RUST_TEST_NOCAPTURE");
        command
    }

    pub fn test(&self) -> Run {
        run(&mut self.command("samples"), "")
    }

    pub fn test_with_extra_cases(&self, folder: &str) -> Run {
        run(self.command("samples").env("EXTRA_CASES", folder), "")
    }
}
