use std::{fs, path::Path, rc::Rc};

use tempfile::TempDir;

use super::Disk;
use crate::{
    explain::{Language, Words},
    prompt::Storage,
    render::Screen,
};

const NIGHT: &str = "players: [Ana, Bea, Chloé]\n";
const LATER: &str = "players: [Ana, Bea, Chloé]\nnote: later\n";

fn disk() -> Disk {
    Disk::new(Rc::new(Words::new(Language::English)), Screen::default())
}

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().to_owned()
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> String {
        fs::write(self.path(name), bytes).unwrap();
        self.path(name)
    }

    fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(self.0.path()).unwrap();
        let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }
}

fn holding(path: &str) -> Disk {
    let mut disk = disk();
    disk.open(path).unwrap();
    disk
}

fn text(path: impl AsRef<Path>) -> String {
    fs::read_to_string(path).unwrap()
}

#[test]
fn a_night_is_saved_and_nothing_else_is_left() {
    let folder = Folder::new();
    let path = folder.path("night.yaml");
    let mut disk = disk();
    assert!(disk.save(NIGHT).unwrap_err().cause.contains("no file"));
    assert!(disk.open(&path).unwrap().is_none());
    assert!(!disk.exists(&path));
    disk.save(NIGHT).unwrap();
    disk.save(LATER).unwrap();
    assert_eq!((disk.path(), disk.exists(&path), &*text(&path)), (Some(&*path), true, LATER));
    drop(disk);
    assert_eq!(folder.names(), ["night.yaml"]);
}

#[test]
fn an_empty_file_is_a_new_one() {
    let folder = Folder::new();
    for blank in [&b""[..], b"\r\n", b"\xef\xbb\xbf", b"\xff\xfe"] {
        let path = folder.write("night.yaml", blank);
        assert!(!disk().exists(&path));
        assert!(disk().open(&path).unwrap().is_none());
        disk().save_as(&path, NIGHT).unwrap();
        assert_eq!(disk().open(&path).unwrap().unwrap().text, NIGHT);
    }
}

#[test]
fn a_second_recorder_waits_for_the_first_and_keeps_its_own_file() {
    let folder = Folder::new();
    let (path, other) = (folder.write("night.yaml", NIGHT), folder.path("other.yaml"));
    let (mut first, mut second) = (holding(&path), holding(&other));
    first.save(LATER).unwrap();
    assert!(second.open(&path).unwrap_err().cause.contains("another recorder"));
    assert!(first.save_as(&other, NIGHT).unwrap_err().cause.contains("another recorder"));
    assert_eq!(second.path(), Some(&*other));
    drop(first);
    assert_eq!(second.open(&path).unwrap().unwrap().text, LATER);
    assert!(disk().open(&other).is_ok());
}

#[test]
fn what_a_killed_recorder_left_is_cleared_away() {
    let folder = Folder::new();
    folder.write(".night.yaml.lock", "");
    folder.write(".night.yaml.new", "players: [An");
    holding(&folder.write("night.yaml", NIGHT));
    assert_eq!(folder.names(), ["night.yaml"]);
}

#[test]
fn an_outside_edit_is_never_overwritten() {
    let folder = Folder::new();
    let path = folder.write("night.yaml", NIGHT);
    let mut disk = holding(&path);
    let edited = NIGHT.replace("Ana", "Eva");
    fs::write(&path, &edited).unwrap();
    assert!(disk.save(LATER).unwrap_err().cause.contains("has changed"));
    assert!(disk.save_as(&path, LATER).unwrap_err().cause.contains("has changed"));
    assert_eq!(text(&path), edited);
    assert_eq!(folder.names(), [".night.yaml.lock", "night.yaml"]);

    assert_eq!(disk.open(&path).unwrap().unwrap().text, edited);
    disk.save(LATER).unwrap();
}

#[test]
fn a_file_that_appears_meanwhile_is_kept_and_one_that_vanishes_is_written_again() {
    let folder = Folder::new();
    let path = folder.path("night.yaml");
    let mut disk = holding(&path);
    fs::write(&path, "mine").unwrap();
    assert!(disk.save(NIGHT).is_err());
    assert_eq!(text(&path), "mine");
    fs::remove_file(&path).unwrap();
    disk.save(NIGHT).unwrap();
    assert_eq!(text(&path), NIGHT);
}

#[test]
fn saving_elsewhere_moves_on_but_replaces_nothing() {
    let folder = Folder::new();
    let (path, taken, free) = (folder.write("a.yaml", NIGHT), folder.write("b.yaml", "mine"), folder.path("c.yaml"));
    let mut disk = holding(&path);
    assert!(disk.save_as(&taken, LATER).unwrap_err().cause.contains("already a file"));
    assert_eq!(disk.path(), Some(&*path));
    disk.save_as(&free, NIGHT).unwrap();
    disk.save(LATER).unwrap();
    assert_eq!([path, taken, free].map(text), [NIGHT, "mine", LATER]);
    assert_eq!(folder.names(), [".c.yaml.lock", "a.yaml", "b.yaml", "c.yaml"]);
}

#[test]
fn an_unreadable_file_is_explained_and_never_held() {
    let folder = Folder::new();
    let broken = format!("{NIGHT}youngest: Anna\n");
    let path = folder.write("night.yaml", &broken);
    let mut disk = disk();
    let error = disk.open(&path).unwrap_err();
    assert!(error.cause.contains("night.yaml, line 2") && error.cause.contains("Anna"), "{error:?}");
    assert!(error.fix.contains("Ana"), "{error:?}");
    assert!(disk.save(NIGHT).is_err() && disk.save_as(&path, NIGHT).is_err());
    assert_eq!(text(&path), broken);
}

#[test]
fn only_a_file_can_hold_a_night() {
    let folder = Folder::new();
    for path in [folder.path("."), folder.path("new/"), String::new()] {
        assert!(disk().open(&path).unwrap_err().cause.contains("is not a file"), "{path}");
    }
    assert!(disk().open(&folder.path("missing/night.yaml")).unwrap_err().cause.contains("no such file or folder"));
    disk().save_as(&folder.path(&"é".repeat(127)), NIGHT).unwrap();
}

#[test]
fn a_read_only_file_is_read_but_not_replaced() {
    let folder = Folder::new();
    let path = folder.write("night.yaml", NIGHT);
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert!(holding(&path).save(LATER).unwrap_err().cause.contains("read-only"));
    assert_eq!(text(&path), NIGHT);
}

#[test]
fn a_file_is_not_saved_without_its_lock() {
    let folder = Folder::new();
    let path = folder.write("night.yaml", NIGHT);
    let mut first = holding(&path);
    fs::remove_file(folder.path(".night.yaml.lock")).unwrap();
    let second = holding(&path);
    assert!(first.save(LATER).unwrap_err().cause.contains("another recorder"));
    drop(second);
    first.save(LATER).unwrap();
}

#[test]
fn other_encodings_read_the_same_once_saved() {
    let utf_16 = format!("\u{feff}{NIGHT}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let windows_1252 = encoding_rs::WINDOWS_1252.encode(NIGHT).0.into_owned();
    for (bytes, mark) in [(utf_16, "\u{feff}"), (format!("\u{feff}{NIGHT}").into(), "\u{feff}"), (windows_1252, "")] {
        let folder = Folder::new();
        let path = folder.write("night.yaml", bytes);
        let mut disk = disk();
        let record = disk.open(&path).unwrap().unwrap();
        disk.save(&format!("{}note: 7♥\n", record.text)).unwrap();
        assert_eq!(text(&path), format!("{mark}{NIGHT}note: 7♥\n"));
        assert_eq!(disk.open(&path).unwrap().unwrap().names, record.names);
    }
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    #[test]
    fn links_are_followed_even_to_a_file_that_is_not_there_yet() {
        let folder = Folder::new();
        let (link, target) = (folder.path("link.yaml"), folder.path("night.yaml"));
        symlink("night.yaml", &link).unwrap();
        let mut first = holding(&link);
        first.save(NIGHT).unwrap();
        assert!(Path::new(&link).is_symlink());
        assert_eq!(text(&target), NIGHT);
        assert!(disk().open(&target).unwrap_err().cause.contains("another recorder"));
    }

    #[test]
    fn permissions_are_kept_and_a_new_file_gets_the_usual_ones() {
        let folder = Folder::new();
        let mode = |path: &str| fs::metadata(path).unwrap().permissions().mode() & 0o777;
        let (old, new) = (folder.write("old.yaml", NIGHT), folder.path("new.yaml"));
        holding(&new).save(NIGHT).unwrap();
        assert_eq!(mode(&new), mode(&old));
        fs::set_permissions(&old, fs::Permissions::from_mode(0o620)).unwrap();
        holding(&old).save(LATER).unwrap();
        assert_eq!(mode(&old), 0o620);
    }
}
