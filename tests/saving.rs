//! Nothing is lost: the recorder against kills, failing disks, other recorders and editors.
#![allow(clippy::unwrap_used, reason = "helpers of tests")]

mod common;

use std::{
    fs,
    io::{self, BufRead, BufReader, PipeReader, Write},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    thread,
    time::Duration,
};

use common::{command, feed, run, text};
use tempfile::TempDir;

/// A round that can be typed again and again, each entry with some words of its acknowledgement.
const ROUND: [(&str, &str); 3] = [("Carl 7", "leads a 7"), ("Ana 8", "beats the 7"), ("order Ana Bea Carl", "Ana (")];

/// A recorder that is running, with both of its streams in one pipe.
struct Recorder {
    child: Child,
    output: BufReader<PipeReader>,
}

impl Recorder {
    fn command(path: &Path) -> Command {
        let mut command = command(&["record", text(path), "--players", "Ana,Bea,Carl"]);
        command.env("COLUMNS", "500");
        command
    }

    fn spawn(mut command: Command) -> Self {
        let (output, writer) = io::pipe().unwrap();
        let child = command.stdin(Stdio::piped()).stdout(writer.try_clone().unwrap()).stderr(writer).spawn().unwrap();
        Self { child, output: BufReader::new(output) }
    }

    /// Starts a night and records its first play.
    fn start(path: &Path) -> Self {
        let mut recorder = Self::spawn(Self::command(path));
        recorder.expect("Carl 7", &["leads a 7"]);
        recorder
    }

    fn send(&mut self, line: &str) {
        writeln!(self.child.stdin.as_ref().unwrap(), "{line}").unwrap();
    }

    fn lines(&mut self) -> impl Iterator<Item = String> {
        (&mut self.output).lines().map(Result::unwrap)
    }

    /// The whole answer to a line. A `redo` that changes nothing marks where it ends.
    fn answer(&mut self, line: &str) -> String {
        self.send(&format!("{line}\nredo"));
        self.lines().take_while(|line| !line.contains("nothing to put back")).collect::<Vec<_>>().join("\n")
    }

    #[track_caller]
    fn expect(&mut self, line: &str, texts: &[&str]) {
        let answer = self.answer(line);
        assert!(texts.iter().all(|text| answer.contains(text)), "not all of {texts:?} in:\n{answer}");
    }

    /// Ends the input, and gives the exit status and the last words.
    fn finish(mut self) -> (Option<i32>, String) {
        drop(self.child.stdin.take());
        let said = self.lines().collect::<Vec<_>>().join("\n");
        (self.child.wait().unwrap().code(), said)
    }
}

fn folder() -> (TempDir, PathBuf) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("night.yaml");
    (folder, path)
}

/// The entries of a file that must be valid, as they would be typed.
fn entries(path: &Path) -> Vec<String> {
    let report = run(&["replay", text(path), "--format", "json"]).expect(0, &[]).json();
    let words = |values: Vec<&serde_json::Value>| {
        values.iter().map(|word| word.as_str().unwrap()).collect::<Vec<_>>().join(" ")
    };
    let mut entries = Vec::new();
    for round in report["rounds"].as_array().unwrap() {
        entries
            .extend(round["moves"].as_array().unwrap().iter().map(|made| words(vec![&made["player"], &made["move"]])));
        entries.extend(round["order"].as_array().map(|order| format!("order {}", words(order.iter().collect()))));
    }
    entries
}

fn files_in(folder: &TempDir) -> usize {
    fs::read_dir(folder.path()).unwrap().count()
}

#[test]
fn a_kill_at_any_moment_loses_no_acknowledged_entry() {
    let script = || ROUND.iter().map(|(entry, _)| *entry).cycle();
    let is_acknowledgement = |line: &String| ROUND.iter().any(|(_, words)| line.contains(words));
    for night in 0..5 {
        let (folder, path) = folder();
        let mut saved = 0;
        // Each recorder resumes the file that the one before was killed over.
        for kill in 0..10 {
            let mut recorder = Recorder::spawn(Recorder::command(&path));
            // The welcome retells the end of the night, which acknowledges nothing.
            recorder.answer("");
            recorder.send(&script().skip(saved).take(40).collect::<Vec<_>>().join("\n"));
            let before = recorder.lines().filter(is_acknowledgement).take(kill % 3).count();
            thread::sleep(Duration::from_micros((kill as u64 * 5 + night) * 97));
            recorder.child.kill().unwrap();
            let acknowledged = saved + before + recorder.lines().filter(is_acknowledgement).count();
            recorder.finish();

            let found = entries(&path);
            saved = found.len();
            assert!(saved == acknowledged || saved == acknowledged + 1, "{saved} saved, {acknowledged} acknowledged");
            assert_eq!(found, script().take(saved).collect::<Vec<_>>());
            assert!(files_in(&folder) <= 3, "more is left than a lock and one draft");
        }
        assert!(saved >= 9);
        feed(&["record", text(&path)], "").expect(0, &[]);
        assert_eq!(files_in(&folder), 1);
    }
}

/// A limit on the size of files makes a write fail half-way, as a full disk does.
#[cfg(unix)]
#[test]
fn a_write_that_fails_half_way_is_reported_and_leaves_the_file_whole() {
    let (folder, path) = folder();
    let recorder = Recorder::command(&path);
    let mut limited = Command::new("sh");
    limited.args(["-c", "trap '' XFSZ; ulimit -f 1; exec \"$@\"", "sh"]);
    limited.arg(recorder.get_program()).args(recorder.get_args()).args(["--lang", "en"]).env("COLUMNS", "500");
    let mut recorder = Recorder::spawn(limited);
    recorder.expect("Carl 7", &["leads a 7"]);
    let long_note = format!("note {}", "la ".repeat(400));
    recorder.expect(&long_note, &["NOT SAVED", "larger than is allowed"]);
    recorder.expect("Ana 8", &["NOT SAVED"]);
    assert_eq!(entries(&path), ["Carl 7"]);
    assert_eq!(files_in(&folder), 2);

    // With nowhere to save it, the night is printed.
    let (status, said) = recorder.finish();
    assert_eq!(status, Some(2));
    assert!(said.contains("la la la") && said.contains("- Ana: 8"), "{said}");
}

#[cfg(unix)]
#[test]
fn a_night_whose_folder_is_gone_is_saved_elsewhere() {
    let ((doomed, path), (_kept, elsewhere)) = (folder(), folder());
    let mut recorder = Recorder::start(&path);
    doomed.close().unwrap();
    recorder.expect("Ana 8", &["NOT SAVED", "no such file or folder"]);
    recorder.expect(&format!("save {}", text(&elsewhere)), &["Saved in"]);
    assert_eq!(entries(&elsewhere), ["Carl 7", "Ana 8"]);
    assert!(!recorder.answer("Bea 9").contains("NOT SAVED"));
    recorder.finish();
    assert_eq!(entries(&elsewhere), ["Carl 7", "Ana 8", "Bea 9"]);
}

#[test]
fn a_file_that_can_be_written_again_catches_up() {
    let (_folder, path) = folder();
    let mut recorder = Recorder::start(&path);
    let writable = fs::metadata(&path).unwrap().permissions();
    let mut read_only = writable.clone();
    read_only.set_readonly(true);
    fs::set_permissions(&path, read_only).unwrap();
    recorder.expect("Ana 8", &["NOT SAVED", "read-only"]);
    assert_eq!(entries(&path), ["Carl 7"]);
    fs::set_permissions(&path, writable).unwrap();
    assert!(!recorder.answer("Bea 9").contains("NOT SAVED"));
    assert_eq!(entries(&path), ["Carl 7", "Ana 8", "Bea 9"]);
    recorder.finish();
}

#[test]
fn a_second_recorder_is_refused_until_the_first_has_left() {
    let (_folder, path) = folder();
    let mut first = Recorder::start(&path);
    feed(&["record", text(&path)], "Ana K\n").expect_err(2, &["another recorder"]);
    first.expect("Ana 8", &["beats the 7"]);
    first.finish();
    feed(&["record", text(&path)], "Bea 9\n").expect(0, &[]);
    assert_eq!(entries(&path), ["Carl 7", "Ana 8", "Bea 9"]);
}

#[test]
fn an_outside_edit_is_never_overwritten() {
    let (folder, path) = folder();
    let mut recorder = Recorder::start(&path);
    let edited = fs::read_to_string(&path).unwrap().replace("Carl: 7", "Carl: 6");
    fs::write(&path, &edited).unwrap();
    for line in ["Ana 8", "save", &format!("save {}", text(&path))] {
        recorder.expect(line, &["has changed"]);
    }
    let copy = folder.path().join("copy.yaml");
    recorder.expect(&format!("save {}", text(&copy)), &["Saved in"]);
    recorder.finish();
    assert_eq!(fs::read_to_string(&path).unwrap(), edited);
    assert_eq!(entries(&copy), ["Carl 7", "Ana 8"]);
}

#[test]
fn a_hand_written_file_only_gains_what_is_entered() {
    let (_folder, path) = folder();
    let start = "# A made-up night\nPlayers: Ana, Bea, Carl # clockwise\nrounds:\n- note: |\n    It rained.\n    # Hard.\n  moves:\n  - carl sept # bold\n";
    let added = "  - Ana: 8\n  order: [Ana, Bea, Carl]\n- moves:\n    - Carl: 5\n";
    let end = "\n# Written later\nnote: we had soup";
    fs::write(&path, [start, end].concat().replace('\n', "\r\n")).unwrap();
    feed(&["record", text(&path)], "8\norder Ana Bea Carl\n5\n").expect(0, &[]);
    assert_eq!(fs::read_to_string(&path).unwrap(), [start, added, end].concat().replace('\n', "\r\n"));

    feed(&["record", text(&path)], &"undo\n".repeat(4)).expect(0, &[]);
    assert_eq!(entries(&path), [""; 0]);
    let left = fs::read_to_string(&path).unwrap();
    for kept in ["# A made-up night", "# clockwise", "It rained.", "# Hard.", "# bold", "# Written later", "soup"] {
        assert!(left.contains(kept), "no {kept:?} in:\n{left}");
    }
}

#[test]
fn an_unreadable_file_stays_as_it_is() {
    let files: [(&[u8], _); 3] = [
        (b"players: [Ana, Bea, Carl]\nrounds:\n  - moves:\n      - Anna: 7\n", "line 4"),
        (b"milk, eggs, flour\n", "line 1"),
        (b"\x89PNG\r\n\x1a\n\0\0", "cannot read"),
    ];
    for (bytes, complaint) in files {
        let (folder, path) = folder();
        fs::write(&path, bytes).unwrap();
        common::finish(&mut Recorder::command(&path), "Carl 7\nsave\n").expect_err(2, &[complaint]);
        assert_eq!(fs::read(&path).unwrap(), bytes);
        assert_eq!(files_in(&folder), 1);
    }
}

#[test]
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn a_share_that_refuses_to_sync_or_to_lock_is_recorded_on_with_one_warning() {
    for (refusal, warnings) in [("-DREFUSES_SYNC", 1), ("-DREFUSES_LOCKS", 1), ("-DREFUSES_NOTHING", 0)] {
        let (folder, path) = folder();
        let share = folder.path().join("share.so");
        // `cc` is there, since Rust links with it.
        let source = Path::new(common::ROOT).join("tests/fixtures/share.c");
        let built = Command::new("cc").args(["-shared", "-fPIC", refusal, text(&source), "-o", text(&share)]).status();
        assert!(built.unwrap().success());

        for entries in ["Carl 7\nAna 8\n", "Bea 9\n"] {
            let run = common::finish(Recorder::command(&path).env("LD_PRELOAD", &share), entries);
            assert_eq!(run.expect(0, &[]).err.matches("lacks some safeguards").count(), warnings, "{refusal}");
        }
        assert!(fs::read_to_string(path).unwrap().ends_with("- Carl: 7\n      - Ana: 8\n      - Bea: 9\n"));
    }
}
