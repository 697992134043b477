//! A home, a config and a data folder that belong to one test.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_guesscade");
/// A game that one line, `1`, wins.
pub const QUICK_GAME: &str = "hilo --min 1 --max 1 --player Ann";

pub struct Sandbox(TempDir);

#[derive(Debug)]
pub struct Ran {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

/// Lines that win any Hi-Lo from 1 to 100. Those left over are refused by "play again".
pub fn counting_up() -> String {
    (1..=100).map(|guess| format!("{guess}\n")).collect()
}

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn environment(&self) -> [(&'static str, PathBuf); 3] {
        [
            ("HOME", self.path("")),
            ("GUESSCADE_DATA_DIR", self.path("data")),
            ("GUESSCADE_CONFIG", self.path("config.toml")),
        ]
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.envs(self.environment()).current_dir(self.path(""));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// `arguments` are split at spaces.
    pub fn spawn(&self, arguments: &str) -> Child {
        self.command(BINARY).args(arguments.split(' ').filter(|word| !word.is_empty())).spawn().unwrap()
    }

    pub fn run(&self, arguments: &str, input: &str) -> Ran {
        finish(self.spawn(arguments), input)
    }

    /// The output of a run that must succeed.
    pub fn ok(&self, arguments: &str, input: &str) -> String {
        let ran = self.run(arguments, input);
        assert_eq!(ran.status, Some(0), "{ran:?}");
        ran.out
    }

    pub fn json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.ok(&format!("{arguments} --format json"), "")).unwrap()
    }

    pub fn list(&self, arguments: &str) -> Vec<Value> {
        self.json(arguments).as_array().unwrap().clone()
    }

    /// Every file of the data folder with its contents, apart from the empty lock files.
    pub fn data_files(&self) -> Vec<(PathBuf, Vec<u8>)> {
        let files =
            files_in(&self.path("data")).into_iter().filter(|path| !path.to_string_lossy().ends_with("lock"));
        files.map(|path| (path.clone(), fs::read(path).unwrap())).collect()
    }
}

pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let mut files: Vec<PathBuf> =
        paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect();
    files.sort();
    files
}

pub fn finish(mut child: Child, input: &str) -> Ran {
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.to_owned());
    // The program may end without reading everything.
    std::thread::spawn(move || stdin.write_all(input.as_bytes()));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}
