//! A headless Chromium, found on the PATH as `chromium` or named by `CHROMIUM`.

use std::{fs, os::unix::fs::MetadataExt, path::Path, process::Command};

use serde_json::Value;

use super::text;

const QUIET: [&str; 8] = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--hide-scrollbars",
];

fn chromium(folder: &Path, file: &str, arguments: &[&str]) -> String {
    let mut browser = Command::new(std::env::var_os("CHROMIUM").unwrap_or("chromium".into()));
    browser.args(QUIET).arg(format!("--user-data-dir={}", text(&folder.join("profile")))).args(arguments);
    // Chromium refuses to run as root with its sandbox on.
    if fs::metadata(folder).unwrap().uid() == 0 {
        browser.arg("--no-sandbox");
    }
    String::from_utf8(browser.arg(format!("file://{}", text(&folder.join(file)))).output().unwrap().stdout).unwrap()
}

/// Opens a page on a screen of some size, and returns what a script finds there. `visitor.js` has what it can do.
pub fn visit(page: &str, [width, height]: [u32; 2], script: &str) -> Value {
    let (folder, visitor) = (tempfile::tempdir().unwrap(), include_str!("visitor.js"));
    let host = format!(
        r#"<meta charset="utf-8"><iframe width="{width}" height="{height}" src="page.html"></iframe>
        <script>{visitor} report(async () => {{ {script} }});</script>"#
    );
    fs::write(folder.path().join("page.html"), page).unwrap();
    fs::write(folder.path().join("host.html"), host).unwrap();
    let flags = ["--allow-file-access-from-files", "--force-prefers-reduced-motion", "--virtual-time-budget=60000"];
    let dump = chromium(folder.path(), "host.html", &[&flags[..], &["--dump-dom"]].concat());
    let found = dump.split_once("<title>").and_then(|(_, rest)| rest.split_once("</title>"));
    serde_json::from_str(found.unwrap_or_else(|| panic!("the script did not finish: {dump}")).0).unwrap()
}

/// How many sheets of paper a page takes.
pub fn sheets_printed(page: &str) -> usize {
    let folder = tempfile::tempdir().unwrap();
    let pdf = folder.path().join("page.pdf");
    fs::write(folder.path().join("page.html"), page).unwrap();
    chromium(folder.path(), "page.html", &["--no-pdf-header-footer", &format!("--print-to-pdf={}", text(&pdf))]);
    String::from_utf8_lossy(&fs::read(pdf).unwrap()).matches("/Type /Page\n").count()
}
